// The server makes this module from lang/en.ftl: each message by its id, with `{$name}` for an argument.

declare const catalogue: Record<string, string>;
export default catalogue;
