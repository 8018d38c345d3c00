// Prints Rust that compiles only while the API in rustdoc's JSON files still works.
// It is run once for a release, and docs/contributing/testing.md gives the commands.
import { readFileSync } from "node:fs";
import { PRIVATE, RustWriter } from "./rust-writer.js";

/** @import { Json } from "./rust-writer.js" */
/** @typedef {{ rust: RustWriter, path: string, index: Json }} Place An item's crate, and its public path. */

/** The compiler implements these, and stable Rust cannot name them. */
const UNSTABLE_TRAITS = ["Freeze", "StructuralPartialEq", "TrivialClone", "UnsafeUnpin"];
const AUTO_TRAITS = ["RefUnwindSafe", "Send", "Sync", "Unpin", "UnwindSafe"];
const NO_GENERICS = { params: [], where_predicates: [] };

/** @param {Json} item */
const isOpen = (item) => item.attrs.includes("non_exhaustive");

/** @param {Json[]} all */
const merged = (...all) => ({ params: all.flatMap((one) => one.params), where_predicates: all.flatMap((one) => one.where_predicates) });

/**
 * Every public path below a module, with its item, or `undefined` for an item of another crate.
 * @param {Json} index
 * @param {Json} module
 * @param {string} prefix
 * @returns {Generator<[string, Json]>}
 */
function* exportsOf(index, module, prefix) {
  for (const entry of module.inner.module.items.map((/** @type {number} */ id) => index[id])) {
    const { use } = entry.inner;
    const item = use ? index[use.id] : entry;
    if (use?.is_glob) {
      yield* exportsOf(index, item, prefix);
      continue;
    }
    const path = `${prefix}::${(use ?? entry).name}`;
    yield [path, item];
    if (item?.inner.module) yield* exportsOf(index, item, path);
  }
}

/**
 * A function with the released signature, whose body calls the present one.
 * @param {RustWriter} rust
 * @param {string} path
 * @param {Json} released
 * @param {Json} outer The generics of the `impl` or the trait.
 */
function call(rust, path, released, outer = NO_GENERICS) {
  const { sig, generics, header } = released;
  const types = generics.params.filter((/** @type {Json} */ { kind }) => !kind.lifetime && !kind.type?.is_synthetic);
  const values = sig.inputs.map((/** @type {Json} */ _, /** @type {number} */ at) => `a${at}`).join(", ");
  const body = `${path}${types.length ? `::${rust.arguments({ params: types })}` : ""}(${values})${header.is_async ? ".await" : ""}`;
  return `${rust.signature("f", { ...released, generics: merged(outer, generics) })} { ${body} }`;
}

/** @type {(rust: RustWriter, generics: Json, inputs: string, output: string, body: string) => string} */
const probe = (rust, generics, inputs, output, body) => `fn f${rust.parameters(generics)}(${inputs})${output && ` -> ${output}`}${rust.where(generics)} { ${body} }`;

/**
 * A match arm that names every public field and its type, and that has `..` only if it must.
 * @param {Place} place
 * @param {Json} item A struct or a variant.
 */
function arm({ rust, path, index }, item) {
  const { kind } = item.inner.struct ?? item.inner.variant;
  const named = kind.plain ?? kind.struct;
  /** @type {Json[]} */
  const fields = (named?.fields ?? kind.tuple ?? []).map((/** @type {number} */ id) => index[id]);
  const names = fields.map((field, at) => (named ? field.name : `a${at}`));
  const checks = fields.flatMap((field, at) => (field ? `let _: *const ${rust.type(field.inner.struct_field)} = ${names[at]}; ` : []));
  const isPartial = isOpen(item) || named?.has_stripped_fields || fields.includes(undefined);
  const parts = fields.flatMap((field, at) => (field ? (named ? field.name : `${at}: a${at}`) : []));
  const braces = ` { ${[...parts, ...(isPartial ? [".."] : [])].join(", ")} }`;
  return `${path}${named || isPartial ? braces : kind.tuple ? `(${names.join(", ")})` : ""} => { ${checks.join("")}}`;
}

/**
 * @param {Place} place
 * @param {Json[]} impls
 * @param {Json} declared The generics of the type, which rustdoc leaves out of the impls that it infers.
 */
function* implementations({ rust, index }, impls, declared) {
  /** @type {Map<string, Set<string>>} The traits of one type under the same conditions share a line. */
  const traits = new Map();
  for (const impl of impls.map((id) => index[id].inner.impl)) {
    const { trait, items, is_negative, is_synthetic, blanket_impl, for: type } = impl;
    const generics = blanket_impl ? declared : is_synthetic ? { ...impl.generics, params: declared.params } : impl.generics;
    const name = trait?.path.split("::").at(-1);
    if ((blanket_impl && !index[trait.id]) || is_negative || UNSTABLE_TRAITS.includes(name)) continue;
    const own = rust.withSelf(type);
    /** @type {Json[]} */
    const members = items.map((/** @type {number} */ id) => index[id]).filter(Boolean);
    if (!trait) {
      yield* members.flatMap((member) => memberCheck(own, `<${own.type(type)}>::${member.name}`, member, generics));
      continue;
    }
    const chosen = members.filter(({ inner }) => inner.assoc_type).map(({ name, inner }) => `${name} = ${own.type(inner.assoc_type.type)}`);
    const key = probe(own, generics, `value: ${own.type(type)}`, "impl TRAITS", "value");
    traits.set(key, (traits.get(key) ?? new Set()).add(AUTO_TRAITS.includes(name) ? name : own.path(trait, chosen)));
  }
  for (const [check, names] of traits) yield check.replace("TRAITS", [...names].sort().join(" + "));
}

/** @type {(rust: RustWriter, path: string, member: Json, generics: Json) => string[]} */
function memberCheck(rust, path, { inner }, generics) {
  if (inner.function) return [call(rust, path, inner.function, generics)];
  const constant = inner.assoc_const ?? inner.constant ?? inner.static;
  return constant ? [probe(rust, generics, "", "", `let _: *const ${rust.type(constant.type)} = &${path};`)] : [];
}

/**
 * A trait is checked as its callers see it, and as its implementers do, with and without the provided members.
 * @param {Place} place
 * @param {Json} trait
 */
function* traitChecks({ rust, path, index }, { items, generics, bounds, is_dyn_compatible }) {
  /** @type {Json[]} */
  const members = items.map((/** @type {number} */ id) => index[id]);
  const name = path + rust.arguments(generics);
  const some = rust.withSelf({ generic: "This" });
  const withThis = merged(generics, { params: [{ name: `This: ${name}`, kind: { type: { bounds: [] } } }], where_predicates: [] });
  if (bounds.length) yield probe(some, withThis, "value: This", `impl ${some.bounds(bounds)}`, "value");
  for (const member of members) {
    const [own, promised] = [`<This as ${name}>::${member.name}`, member.inner.assoc_type?.bounds];
    yield* memberCheck(some, own, member, withThis);
    if (promised?.length) yield probe(some, withThis, `value: ${own}`, `impl ${some.bounds(promised)}`, "value");
  }
  if (is_dyn_compatible && !members.some(({ inner }) => inner.assoc_type)) yield probe(rust, generics, `_: &dyn ${name}`, "", "");
  const inside = rust.withSelf({ generic: "Self" });
  /** @param {Json} member */
  const defined = ({ name: own, inner }) => {
    const signature = inner.function && inside.signature(own, inner.function);
    if (signature) return `${signature} { ${signature.includes("-> impl std::future::Future") ? "async { loop {} }" : "loop {}"} }`;
    return `${inner.assoc_type ? `type ${own}` : `const ${own}: ${inside.type(inner.assoc_const.type)}`} = <This as ${name}>::${own};`;
  };
  const required = members.filter(({ inner }) => !inner.function?.has_body && !inner.assoc_const?.value);
  for (const chosen of required.length < members.length ? [required, members] : [members]) {
    const head = `impl${rust.parameters(withThis)} ${name} for Own<This> where Self: ${inside.bounds(bounds)}`;
    yield `struct Own<T>(T); ${head} {\n    ${chosen.map(defined).join("\n    ")}\n}`;
  }
}

/**
 * @param {Place} place
 * @param {Json} item
 */
function* checks(place, item) {
  const { rust, path, index } = place;
  const { struct, enum: choice, trait, type_alias: alias } = item.inner;
  yield* memberCheck(rust, path, item, NO_GENERICS);
  if (alias) yield probe(rust, alias.generics, `value: *mut ${path}${rust.arguments(alias.generics)}`, `*mut ${rust.type(alias.type)}`, "value");
  if (trait) yield* traitChecks(place, trait);
  if (struct ?? choice) {
    const { generics, variants, has_stripped_variants } = struct ?? choice;
    const type = path + rust.arguments(generics);
    const own = { ...place, rust: rust.withSelf({ primitive: type }) };
    const arms = variants?.map((/** @type {number} */ id) => arm({ ...own, path: `${path}::${index[id].name}` }, index[id])) ?? [arm(own, item)];
    if (choice && (isOpen(item) || has_stripped_variants)) arms.push("_ => {}");
    yield probe(rust, generics, `value: &${type}`, "", `match ${arms.length ? "" : "*"}value { ${arms.join(" ")} }`);
  }
  yield* implementations(place, (struct ?? choice)?.impls ?? trait?.implementations ?? [], (struct ?? choice)?.generics ?? NO_GENERICS);
}

/** @type {Json[]} */
const crates = process.argv.slice(2).map((file) => JSON.parse(readFileSync(file, "utf8")));
const exported = crates.map(({ index, root }) => [...exportsOf(index, index[root], index[root].name)].sort(([a], [b]) => (a < b ? -1 : 1)));
/** @type {Map<string, string>} A public path for each path at which something is defined. */
const publicPaths = new Map();
crates.forEach(({ paths }, at) => exported[at].forEach(([path, item]) => item && publicPaths.set(paths[item.id].path.join("::"), path)));

console.log(`// Generated by tools/pin-api.js from release ${crates[0].crate_version}. A failure here is mended in the crate that changed.`);
const seen = new Set();
crates.forEach(({ index, paths }, at) => {
  const rust = new RustWriter(paths, publicPaths);
  for (const [path, item] of exported[at]) {
    console.log(`\nuse ${path} as _;`);
    for (const check of item ? checks({ rust, path, index }, item) : []) {
      if (!seen.has(check) && !check.includes(PRIVATE)) console.log(`const _: () = { ${check} };`);
      seen.add(check);
    }
  }
});
