import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised, counted } from '../../core/words';
import { CardHead, Desk } from '../kit/layout';
import { Canvas } from './canvas';
import { withoutSpaces } from './map-changes';
import { PictureCard } from './picture-card';
import { Checks, FinishedMap, SpaceList } from './preview';
import { useSession } from './session';
import { SpaceCard } from './space-card';
import { lineOf } from './spaces';
import { type Tool, useTools } from './tools';

function instruction(tool: Tool | undefined, corners: number, noun: string): string {
  if (!tool) return 'Click to pick. Drag a name or a corner to move it, and double-click a corner to remove it.';
  if (tool.does === 'link') return `Click another ${noun} to link it to the picked one, or to unlink it.`;
  if (tool.does === 'place') return `Click where the ${tool.kind.noun} is to stand.`;
  if (tool.kind.isRoad) return `Click along the ${tool.kind.noun}, and click its last point again to finish.`;
  return corners < 3
    ? 'Click each corner. On a border that is already traced, click only its two ends.'
    : 'Go on round, and click the first corner again to finish.';
}

export function MapTab(): JSX.Element {
  const { data, editing, isResumed, map, picked, pick, remove } = useSession();
  const tools = useTools();
  const { tool, points, canFinish, finish, back, fresh } = tools;
  const [isFinished, showFinished] = useState(false);
  const selectTool = (next?: Tool): void => {
    tools.selectTool(next);
    if (next) showFinished(false);
  };

  const stage = isFinished ? (
    <FinishedMap picks />
  ) : (
    <>
      <div class={tool ? 'toolbar busy' : 'toolbar'}>
        <p role="status">
          {tool || map.spaces.length > 0
            ? instruction(tool, points.length, editing.noun)
            : 'The map is empty. Press Trace or Place under “Add to the map”.'}
        </p>
        {tool?.does === 'trace' && (
          <>
            <button type="button" title="Backspace" disabled={points.length === 0} onClick={back}>
              Back
            </button>
            <button type="button" title="Enter" disabled={!canFinish} onClick={finish}>
              Finish
            </button>
          </>
        )}
        {tool && (
          <button type="button" title="Esc" onClick={() => selectTool()}>
            Stop
          </button>
        )}
      </div>
      <div class="map">
        <Canvas
          sheet={tools.sheet}
          onClick={tools.click}
          onReshape={tool ? undefined : tools.reshape}
          trace={tool?.does === 'trace' ? tools : undefined}
        />
      </div>
    </>
  );
  const toolButton = (label: string, wanted: Tool, fullLabel?: string): JSX.Element => {
    const isOn = JSON.stringify(wanted) === JSON.stringify(tool);
    return (
      <button
        type="button"
        aria-label={fullLabel}
        aria-pressed={isOn}
        onClick={() => selectTool(isOn ? undefined : wanted)}
      >
        {label}
      </button>
    );
  };
  const switchView = (): void => {
    selectTool();
    showFinished(!isFinished);
  };
  const removeAll = (): void => remove((each) => withoutSpaces(editing, each));
  const below = (
    <>
      <Checks />
      <section class="card preview">
        <CardHead
          title="The finished map"
          actions={{ [isFinished ? 'Back to tracing' : 'Show it large']: switchView }}
        />
        {!isFinished && <FinishedMap />}
      </section>
      {map.spaces.length > 0 && (
        <section class="card">
          <CardHead
            title={counted(map.spaces.length, editing.noun)}
            actions={{ 'Remove all': !data.drawingOnly && editing.pieces && removeAll }}
          />
          <SpaceList onPick={() => selectTool()} />
        </section>
      )}
    </>
  );
  return (
    <Desk pinned stage={stage} below={below}>
      {data.drawingOnly && (
        <p class="note">
          Play has begun, so this page changes only the drawing: the picture, outlines, roads and where names stand. No
          result depends on those.
        </p>
      )}
      {isResumed && <p class="note">This is the draft that you left here. To start again, throw it away under Save.</p>}
      {!picked && <PictureCard />}
      {!data.drawingOnly && (
        <section class="card">
          <h2>Add to the map</h2>
          <div class="adders">
            {editing.kinds.map((kind) => (
              <div key={kind.noun}>
                <span>
                  {capitalised(kind.noun)}
                  {kind.isRoad && ' (road)'}
                </span>
                {toolButton('Trace', { does: 'trace', kind }, `Trace a new ${kind.noun}`)}
                {toolButton('Place', { does: 'place', kind }, `Place a new ${kind.noun}`)}
              </div>
            ))}
          </div>
          {!picked && (
            <p class="hint">
              Tracing a border finds the links for you. Placing takes one click, and you then add the links.
            </p>
          )}
        </section>
      )}
      {picked && (
        <SpaceCard
          key={map.spaces.indexOf(picked)}
          space={picked}
          isFresh={map.spaces.indexOf(picked) === fresh}
          linkTool={toolButton('Link on the map', { does: 'link' })}
          onClose={() => {
            selectTool();
            pick();
          }}
        >
          {toolButton(lineOf(picked) ? 'Trace again' : 'Trace it', { does: 'trace', kind: picked.kind, again: true })}
          {toolButton(lineOf(picked) ? 'Place instead' : 'Place again', {
            does: 'place',
            kind: picked.kind,
            again: true,
          })}
        </SpaceCard>
      )}
    </Desk>
  );
}
