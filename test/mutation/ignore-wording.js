// The features name a refusal by its code and leave its wording free, so wording is not mutated.

/** Each of these takes a message for its second argument. */
const TAKE_A_MESSAGE = ['RuleError', 'refusal', 'requireOption'];

function shouldIgnore(path) {
  const isMessage =
    path.listKey === 'arguments' &&
    path.key === 1 &&
    TAKE_A_MESSAGE.includes(path.parent.callee.name);
  const isReasonTable = path.isVariableDeclarator() && path.node.id.name === 'REASONS';
  return isMessage || isReasonTable ? 'the wording of a message' : undefined;
}

export const strykerPlugins = [{ kind: 'Ignore', name: 'wording', value: { shouldIgnore } }];
