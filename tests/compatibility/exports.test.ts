// Each released name is a promise: it stays for good. exports.txt lists today's, so that one is added only on purpose.
import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';

const RELEASED = {
  '.': `
    Action Ambient AnimationData Block Body Box Bumped Burst Camera Chosen Collected Component Condition Contact
    Content Crushed Died Elevation Emitter Ending Energy Entered Entity EventType Field Fly Focus Frame FrameOptions
    Game Goal Harm Hurt Ink Input Intent Inventory Jump Jumped Kind Lifetime Light Limits Link Lock Menu MenuItem
    Mind Noises Outcome Paint PainterDefinition Parted Parts Path Patrol Persistent Pickup PixelImage Player Point
    Position Projectile Query Random Rang RayHit Rect Remains Resource SaveData Score ShapeStyle Snapshot Sound
    Sprite SpriteData SpriteSheet SpriteStyle Statuses Step Stompable Stomped System Team TextStyle TileLayer Timer
    Touched Touching Tunable Unlocked Velocity Walk Weapon Weight World WorldOptions animation atan2 automaton
    automatonWith banner blockBounds bool camera canSee castRay choice clamp contact cos createWorld cure death
    defineAction defineComponent defineCondition defineDrawing defineEvent defineGame definePainter defineResource
    defineSystem effect entity exp f32 f64 fade fadeTo flow gravity harm hasStatus hud hurt hypot i32 inflict input
    isSolid limits links loadWorld locks log menu menuRender movement nextStep noises openReplay outcome overlapping
    paletteRender particles paths patrols pickups platformer pow record replaceSystem runIf saveWorld sin stomp text
    timers topDown tunable typeValues u8 viewOf weapons without
  `,
  './browser': 'PlayOptions SaveSlots Session play saveSlots',
  './devtools': 'DevtoolsOptions EditorTool LevelEditing ToolPointer devtools',
  './testing': `
    Script checkDeterminism checkReplay collectEvents expectFrame monkey playScript sceneText solve stepUntil
    testWorld
  `,
  './node': 'loadGame',
  './vite': 'FoxglowOptions foxglow',
};

function exportsOf(url) {
  const { staticExports } = parseSync(url.pathname, readFileSync(url, 'utf8')).module;
  return staticExports
    .flatMap(({ entries }) => entries)
    .flatMap(
      ({ exportName, moduleRequest }) =>
        exportName.name ?? exportsOf(new URL(moduleRequest.value.replace(/js$/, 'ts'), url)),
    );
}

const root = new URL('../../', import.meta.url);
const entryPoints = JSON.parse(readFileSync(new URL('package.json', root), 'utf8')).exports;

const namesOf = (entry) => exportsOf(new URL(entryPoints[entry].default.replace(/^\.\/dist(.*)js$/, 'src$1ts'), root));

test.each(Object.entries(RELEASED))('%s exports all that was released', (entry, released) => {
  expect(namesOf(entry)).toEqual(expect.arrayContaining(released.trim().split(/\s+/)));
});

test('the exports are those listed; after adding one on purpose, run this with --update', async () => {
  const entries = Object.keys(entryPoints).filter((entry) => entryPoints[entry].default);
  const lines = entries.flatMap((entry) => namesOf(entry).map((name) => `foxglow${entry.slice(1)} ${name}\n`));
  await expect(lines.sort().join('')).toMatchFileSnapshot('exports.txt');
});
