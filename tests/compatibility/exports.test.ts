// Each name here is a promise: it stays for good. Add one only on purpose, and never remove one.
import { readFileSync } from 'node:fs';
import { parseSync } from 'vite';
import { expect, test } from 'vitest';

const PROMISED = {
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

test('the entry points are those promised', () => {
  expect(Object.keys(entryPoints).filter((name) => entryPoints[name].default)).toEqual(Object.keys(PROMISED));
});

test.each(Object.entries(PROMISED))('%s exports what was promised, and no more', (name, promised) => {
  const source = entryPoints[name].default.replace('./dist/', 'src/').replace(/js$/, 'ts');
  expect(exportsOf(new URL(source, root)).sort()).toEqual(promised.trim().split(/\s+/));
});
