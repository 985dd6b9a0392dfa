//! Finds a file's functions, and notes what it takes to put copies beside each.

use std::ops::Range;

use syn::{Attribute, Block, FnArg, ImplItem, Item, ReturnType, Signature, TraitItem, Type};

use crate::text::{Marked, span};

pub struct Function {
    pub name: String,
    /// With its attributes.
    pub span: Range<usize>,
    /// What follows the name, up to the body.
    pub signature: Range<usize>,
    pub body: Range<usize>,
    pub has_self: bool,
    /// The pattern of each other parameter.
    pub parameters: Vec<Range<usize>>,
    /// `Trait`, if it returns `impl Trait`.
    pub hidden_type: Option<String>,
    pub home: Home,
    /// How many `mod name { }` of the file it is in.
    pub depth: usize,
}

#[derive(Clone)]
pub enum Home {
    Module,
    /// A trait, or a type's own `impl`.
    Type,
    /// It takes no further methods, so the copies need a trait of their own.
    TraitImpl(TraitImpl),
}

/// The pieces of `impl<generics> name for implementor where bounds { }`.
#[derive(Clone)]
pub struct TraitImpl {
    pub generics: String,
    /// The generics without their bounds.
    pub arguments: String,
    pub name: String,
    pub implementor: String,
    pub bounds: String,
    pub end: usize,
}

/// The functions that can be edited, each with its syntax.
pub fn functions<'a>(
    text: &Marked,
    items: &'a [Item],
    depth: usize,
) -> Vec<(Function, &'a Signature, &'a Block)> {
    let mut found = Vec::new();
    for item in items {
        let mut add = |whole, attributes: &[Attribute], signature, body, home| {
            if is_always_built(attributes) && is_plain(signature) {
                let function = Function::new(text, whole, signature, body, home, depth);
                found.push((function, signature, body));
            }
        };
        match item {
            Item::Fn(it) => add(span(it), &it.attrs, &it.sig, &it.block, Home::Module),
            Item::Impl(block) if is_always_built(&block.attrs) => {
                for item in &block.items {
                    if let ImplItem::Fn(it) = item {
                        add(span(it), &it.attrs, &it.sig, &it.block, home(text, block));
                    }
                }
            }
            Item::Trait(block) if is_always_built(&block.attrs) => {
                for item in &block.items {
                    if let TraitItem::Fn(it) = item
                        && let Some(body) = &it.default
                    {
                        add(span(it), &it.attrs, &it.sig, body, Home::Type);
                    }
                }
            }
            Item::Mod(module) if is_always_built(&module.attrs) => {
                if let Some((_, items)) = &module.content {
                    found.extend(functions(text, items, depth + 1));
                }
            }
            _ => {}
        }
    }
    found
}

impl Function {
    fn new(
        text: &Marked,
        whole: Range<usize>,
        signature: &Signature,
        body: &Block,
        home: Home,
        depth: usize,
    ) -> Function {
        let pattern = |input: &FnArg| match input {
            FnArg::Typed(typed) => Some(span(&typed.pat)),
            FnArg::Receiver(_) => None,
        };
        let hidden_type = match &signature.output {
            ReturnType::Type(_, returned) => match &**returned {
                Type::ImplTrait(it) => it.bounds.first().map(|bound| text.of(bound).to_owned()),
                _ => None,
            },
            ReturnType::Default => None,
        };
        Function {
            name: signature.ident.to_string(),
            span: whole,
            signature: span(&signature.ident).end..span(body).start,
            body: span(body),
            has_self: signature.receiver().is_some(),
            parameters: signature.inputs.iter().filter_map(pattern).collect(),
            hidden_type,
            home,
            depth,
        }
    }
}

fn home(text: &Marked, block: &syn::ItemImpl) -> Home {
    let Some((name, _)) = &block.trait_ else {
        return Home::Type;
    };
    let (mut generics, mut arguments) = (Vec::new(), Vec::new());
    for parameter in &block.generics.params {
        generics.push(text.of(parameter));
        arguments.push(match parameter {
            syn::GenericParam::Lifetime(it) => text.of(&it.lifetime),
            syn::GenericParam::Type(it) => text.of(&it.ident),
            syn::GenericParam::Const(it) => text.of(&it.ident),
        });
    }
    let bounds = block.generics.where_clause.as_ref();
    Home::TraitImpl(TraitImpl {
        generics: generics.join(", "),
        arguments: arguments.join(", "),
        name: text.of(name).to_owned(),
        implementor: text.of(&block.self_ty).to_owned(),
        bounds: bounds.map_or("", |it| text.of(it)).to_owned(),
        end: span(block).end,
    })
}

fn is_always_built(attributes: &[Attribute]) -> bool {
    let is_condition = |it: &Attribute| it.path().is_ident("cfg") || it.path().is_ident("test");
    !attributes.iter().any(is_condition)
}

/// A `const fn` may run in the compiler, where there is no switch.
fn is_plain(signature: &Signature) -> bool {
    signature.constness.is_none() && signature.asyncness.is_none()
}
