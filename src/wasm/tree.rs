//! Trees from JavaScript and back: text, arrays and objects.

use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::args::{Arg, elements};
use super::input::text;
use crate::{Error, ErrorCode, Keyword, Note, Probability, Result, Tree, TreeBuilder};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A node with anything written on it. */
export interface NodeObject {
    name?: string;
    /** The label of the move into it. */
    edge?: string;
    kind?: Kind;
    /** Below a chance node: a number, or text such as `"1/3"` or `"25%"`. */
    p?: number | string;
    /** A leaf's score, or an inner node's estimate. */
    value?: number;
    children?: NestedTree;
}

export type NestedTree = readonly (number | NestedTree | NodeObject)[];

/** Text in any usual notation, a flat list of leaves, or nested arrays and objects. */
export type TreeInput = string | NestedTree | NodeObject;
"#;

const FIELDS: [&str; 6] = ["name", "edge", "kind", "p", "value", "children"];

thread_local! {
    /// Made once, since a tree may have a million nodes.
    static KEYS: [JsValue; 6] = FIELDS.map(JsValue::from);
}

pub fn read(value: &JsValue, branching: u32) -> Result<Tree> {
    if let Some(text) = text(value)? {
        return Tree::read(&text, branching);
    }
    let mut reader = Reader::default();
    if let Some(children) = elements(value) {
        reader.add_all(children)?;
        return reader.builder.finish(branching);
    }
    if !value.is_object() {
        return Err(Arg("tree", value).refuse("text, an array or an object"));
    }
    reader.add_object(value, true)?;
    reader.builder.finish_as_written()
}

#[derive(Default)]
struct Reader {
    builder: TreeBuilder,
    /// The objects above the node being read, with their names. Circular arrays are stopped by the
    /// limit on levels.
    above: Vec<(JsValue, String)>,
}

impl Reader {
    fn add_all(&mut self, nodes: impl Iterator<Item = JsValue>) -> Result<()> {
        for node in nodes {
            if let Some(leaf) = node.as_f64() {
                self.builder.leaf(leaf)?;
            } else if let Some(children) = elements(&node) {
                self.builder.open()?;
                self.add_all(children)?;
                self.builder.close()?;
            } else if node.is_object() {
                self.add_object(&node, false)?;
            } else {
                let name = format!("node {}", self.builder.next_name());
                return Err(Arg(&name, &node).refuse("a number, an array or an object"));
            }
        }
        Ok(())
    }

    fn add_object(&mut self, object: &JsValue, is_root: bool) -> Result<()> {
        let (fields, stray) = fields_of(object);
        let [name, edge, kind, p, value, children] =
            std::array::from_fn(|at| fields[at].as_ref().map(|field| Arg(FIELDS[at], field)));
        let own_name = name.map(label).transpose();
        let called = |builder: &TreeBuilder| match &own_name {
            Ok(Some(name)) if !name.is_empty() => name.clone(),
            _ if is_root => "A".into(),
            _ => builder.next_name(),
        };
        let describe = || {
            if let Some(key) = &stray {
                return Err(Arg("a field", key).refuse(&format!("one of {}", FIELDS.join(", "))));
            }
            let note = Note {
                name: own_name.clone()?,
                edge: edge.map(label).transpose()?,
                kind: kind.map(|kind| kind.keyword()).transpose()?,
                p: p.map(probability).transpose()?,
                estimate: value.map(finite).transpose()?,
            };
            let children =
                children.map(|arg| elements(arg.1).ok_or_else(|| arg.refuse("an array")));
            Ok((note, children.transpose()?.filter(|children| children.len() > 0)))
        };
        let (note, children) =
            describe().map_err(|error: Error| error.about(&called(&self.builder)))?;

        match (children, note.estimate) {
            (Some(children), _) => {
                // A cycle comes back to the node half way up, sooner or later (Floyd).
                if let Some((_, name)) =
                    self.above.get(self.above.len() / 2).filter(|(above, _)| above == object)
                {
                    return Err(ErrorCode::Circular.with(&[name]));
                }
                self.above.push((object.clone(), called(&self.builder)));
                if !is_root {
                    self.builder.open()?;
                }
                self.builder.note(note)?;
                self.add_all(children)?;
                self.above.pop();
                if is_root { Ok(()) } else { self.builder.close() }
            }
            (None, Some(_)) if is_root => Err(ErrorCode::EmptyTree.with(&[])),
            (None, Some(value)) => {
                self.builder.leaf(value)?;
                self.builder.note(Note { estimate: None, ..note })
            }
            (None, None) => Err(ErrorCode::Childless.with(&[&called(&self.builder)])),
        }
    }
}

/// The fields that `object` has, and any key that is none of them, such as a misspelt one.
fn fields_of(object: &JsValue) -> ([Option<JsValue>; 6], Option<JsValue>) {
    let (mut fields, mut stray) = ([const { None }; 6], None);
    for key in Reflect::own_keys(object).unwrap_or_default().iter() {
        match KEYS.with(|known| known.iter().position(|each| *each == key)) {
            Some(at) => {
                let field = Reflect::get(object, &key).unwrap_or(JsValue::FALSE);
                fields[at] = Some(field).filter(|field| !field.is_null_or_undefined());
            }
            None => stray = Some(key),
        }
    }
    (fields, stray)
}

fn label(arg: Arg) -> Result<String> {
    match arg.1.as_f64() {
        Some(number) => Ok(crate::number::Decimal(number).to_string()),
        None => text(arg.1)?.ok_or_else(|| arg.refuse("text")),
    }
}

fn finite(arg: Arg) -> Result<f64> {
    arg.1.as_f64().filter(|number| number.is_finite()).ok_or_else(|| arg.refuse("a finite number"))
}

fn probability(arg: Arg) -> Result<Probability> {
    match text(arg.1)? {
        Some(text) => text.parse(),
        None => finite(arg).map(Probability::from),
    }
}

/// `node` and all below it as objects, with only the fields that are written.
pub fn write(tree: &Tree, node: u32) -> JsValue {
    let Note { name, edge, kind, p, .. } = tree.note(node);
    let children: Array = tree.children(node).map(|child| write(tree, child)).collect();
    let fields = [
        name.as_deref().map(JsValue::from),
        edge.as_deref().map(JsValue::from),
        kind.map(|kind| kind.word().into()),
        p.as_ref().map(|p| p.to_string().into()),
        tree.written(node).map(JsValue::from),
        tree.value(node).is_none().then(|| children.into()),
    ];
    let object = Object::new();
    for (at, field) in fields.iter().enumerate() {
        if let Some(field) = field {
            _ = KEYS.with(|keys| Reflect::set(&object, &keys[at], field));
        }
    }
    object.into()
}
