export const float = (value) => `float:${Object.is(value, -0) ? "-0.0" : value}`;

export const bytes = (value) => `bytes:${Buffer.from(value).toString("hex")}`;
