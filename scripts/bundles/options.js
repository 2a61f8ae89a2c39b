export const OPTIONS = { bundle: true, minify: true, target: "safari15", write: false, logLevel: "warning" };
