import { type ESTree, Visitor } from 'vite';
import { blank } from './blank.js';

/** A module without the bare declarations of public fields that their class's constructor assigns anyway. */
export function withoutBareFields(code: string, program: ESTree.Program): string {
  const spans: ESTree.Span[] = [];
  new Visitor({
    ClassBody({ body }) {
      const maker = body.find((member) => member.type === 'MethodDefinition' && member.kind === 'constructor');
      const text = maker ? code.slice(maker.start, maker.end) : '';
      for (const member of body) {
        if (member.type !== 'PropertyDefinition' || member.value || member.key.type !== 'Identifier') continue;
        if (text.includes(`this.${member.key.name} = `)) spans.push(member);
      }
    },
  }).visit(program);
  return spans.reduce(blank, code);
}
