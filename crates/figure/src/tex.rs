//! Plain text as TeX.

/// The signs that LaTeX reads as commands, or that pdfLaTeX does not know as text.
const SYMBOLS: &[(char, &str)] = &[
    ('\\', r"\textbackslash{}"),
    ('{', r"\{"),
    ('}', r"\}"),
    ('$', r"\$"),
    ('&', r"\&"),
    ('#', r"\#"),
    ('%', r"\%"),
    ('_', r"\_"),
    ('^', r"\^{}"),
    ('~', r"\~{}"),
    ('<', "$<$"),
    ('>', "$>$"),
    ('|', "$|$"),
    ('∞', r"$\infty$"),
    ('≤', r"$\le$"),
    ('≥', r"$\ge$"),
    ('≈', r"$\approx$"),
    ('×', r"$\times$"),
    ('−', "$-$"),
    ('↓', r"$\downarrow$"),
    ('→', r"$\to$"),
    ('√', r"$\surd$"),
    ('²', "$^2$"),
    ('³', "$^3$"),
    ('⁴', "$^4$"),
    ('⁵', "$^5$"),
    ('⁶', "$^6$"),
    ('⁷', "$^7$"),
    ('⁸', "$^8$"),
    ('⁹', "$^9$"),
    ('⁰', "$^0$"),
    ('¹', "$^1$"),
    ('…', r"\ldots{}"),
    ('’', "'"),
    ('‘', "`"),
    ('“', "``"),
    ('”', "''"),
    ('"', r"\texttt{\char34}"),
    ('`', r"\textasciigrave{}"),
    ('–', "--"),
    ('—', "---"),
    ('\u{A0}', "~"),
    ('←', r"$\gets$"),
    ('↑', r"$\uparrow$"),
    ('≠', r"$\ne$"),
    ('≡', r"$\equiv$"),
    ('±', r"$\pm$"),
    ('·', r"$\cdot$"),
    ('•', r"$\bullet$"),
    ('°', r"$^\circ$"),
    ('′', "$'$"),
    ('★', r"$\star$"),
];
/// Greek from α on, as LaTeX names it.
const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi mathit{o} pi rho varsigma sigma tau upsilon phi chi psi omega";
/// The accented letters that pdfLaTeX sets in its usual font.
const ACCENTED: &str = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿĆćČčĚěĞğİıŁłŃńŇňŐőŒœŘřŚśŞşŠšŮůŰűŹźŻżŽž";

/// What stands for a character that TeX cannot take as it is.
fn command(letter: char) -> Option<String> {
    let sign = SYMBOLS.iter().find(|(sign, _)| *sign == letter).map(|(_, tex)| (*tex).into());
    sign.or_else(|| match letter {
        'α'..='ω' => {
            Some(format!("$\\{}$", GREEK.split(' ').nth(letter as usize - 'α' as usize)?))
        }
        '₀'..='₉' => Some(format!("$_{}$", letter as u32 - '₀' as u32)),
        _ => letter.is_control().then(|| " ".into()),
    })
}

/// Plain text as TeX.
pub(crate) fn escape(text: &str) -> String {
    text.chars().map(|letter| command(letter).unwrap_or(letter.into())).collect()
}

fn is_known(letter: char) -> bool {
    letter.is_ascii() || ACCENTED.contains(letter) || command(letter).is_some()
}

/// Whether pdfLaTeX can set all of a line once it is escaped.
pub(crate) fn is_settable(text: &str) -> bool {
    text.chars().all(is_known)
}

/// What to say if pdfLaTeX cannot set some of these texts.
pub(crate) fn warning<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let letter = texts.into_iter().flat_map(str::chars).find(|&letter| !is_known(letter))?;
    Some(format!(
        "pdfLaTeX may lack \"{letter}\". If so, use LuaLaTeX or XeLaTeX with a font that has it."
    ))
}

/// Plain text as a line that TeX skips.
pub(crate) fn comment(text: &str) -> String {
    // TeX reads "^^M" as the end of a line, even inside a comment.
    format!("% {}\n", text.replace(|c: char| c.is_control() || c == '^', " "))
}
