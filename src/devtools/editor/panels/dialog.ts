import { button, element } from '../../dom.js';

/** Asks a question in a modal dialog. Gives the choice that was made, or nothing for Cancel. The first is the default. */
export function ask<Choice extends string>(
  parent: Element,
  title: string,
  body: readonly (Node | string)[],
  choices: readonly Choice[],
): Promise<Choice | undefined> {
  const buttons = [...choices, choices.length > 0 ? 'Cancel' : 'Close'].map((label, index) =>
    button({ label, primary: index === 0, onClick: () => dialog.close(label) }),
  );
  const paragraphs = body.map((part) => (typeof part === 'string' ? element('p', '', part) : part));
  const dialog = element(
    'dialog',
    'fe-dialog',
    element('h2', '', title),
    ...paragraphs,
    element('footer', '', ...buttons),
  );
  dialog.ariaLabel = title;
  dialog.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    buttons[0].click();
  });
  parent.append(dialog);
  dialog.showModal();
  dialog.querySelector('input')?.select();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(choices.find((choice) => choice === dialog.returnValue));
    });
  });
}

export const labelled = (label: string, control: HTMLElement): HTMLElement =>
  element('label', 'fe-field', element('span', '', label), control);

export const textInput = (value: string | number): HTMLInputElement =>
  Object.assign(element('input', 'fe-input'), { type: typeof value === 'number' ? 'number' : 'text', value });

/** Asks for a name until `use` takes it without throwing, or the user gives up. */
export async function askName(
  parent: Element,
  title: string,
  proposal: string,
  use: (name: string) => unknown,
  note = '',
): Promise<void> {
  const input = textInput(proposal);
  const remark = element('p', '', note);
  while (await ask(parent, title, [labelled('Name', input), remark], ['OK'])) {
    try {
      await use(input.value.trim().normalize());
      return;
    } catch (error) {
      Object.assign(remark, { className: 'fe-bad', textContent: (error as Error).message });
    }
  }
}
