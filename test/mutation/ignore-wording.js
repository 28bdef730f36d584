// The features name a refusal by its code and leave its wording free, so wording is not mutated.

/** Each of these takes a message for its second argument. */
const TAKE_A_MESSAGE = ['RuleError', 'refusal', 'requireOption'];
/** Each of these constants holds words that go only into a message. */
const HOLD_WORDS = ['REASONS', 'inWords', 'place'];

function shouldIgnore(path) {
  const isMessage =
    path.listKey === 'arguments' &&
    path.key === 1 &&
    TAKE_A_MESSAGE.includes(path.parent.callee.name);
  const isConstant = path.isVariableDeclarator() && path.parent.kind === 'const';
  const holdsWords = isConstant && HOLD_WORDS.includes(path.node.id.name);
  return isMessage || holdsWords ? 'the wording of a message' : undefined;
}

export const strykerPlugins = [{ kind: 'Ignore', name: 'wording', value: { shouldIgnore } }];
