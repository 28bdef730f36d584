// A loader that gives tests the built copy of each source file, so that none has to compile it again.
const ROOT = new URL('../../', import.meta.url).href;
const SOURCE = /^(?:src|step_definitions)\//;

export function resolve(specifier, context, next) {
  const url = specifier.startsWith('.') ? new URL(specifier, context.parentURL).href : specifier;
  const file = url.startsWith(ROOT) ? url.slice(ROOT.length) : '';
  return next(SOURCE.test(file) ? `${ROOT}dist/${file.replace(/\.ts$/, '.js')}` : specifier);
}
