import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BadInput } from '../../core/problems';
import { listed } from '../../core/words';
import { required } from '../kit/hooks';
import { Desk } from '../kit/layout';
import { useStored } from '../kit/store';
import { download, fileFingerprint, type Saved, saveInto } from './folder';
import { bytesOf } from './pictures';
import { Checks, FinishedMap } from './preview';
import { useSession } from './session';

declare global {
  interface Window {
    /** Edge and Chrome have it on a computer. */
    showDirectoryPicker?(options: { mode: 'readwrite'; id: string }): Promise<FileSystemDirectoryHandle>;
  }
}

function whyNotSaved(error: unknown): string {
  if (error instanceof BadInput) return `Nothing was saved. ${error.message}`;
  if (error instanceof DOMException && error.name === 'AbortError') return 'Nothing was saved. No folder was chosen.';
  return `Saving failed: ${error instanceof Error ? error.message : error} Try again, or download the files.`;
}

export function SaveTab(): JSX.Element {
  const { data, basis, topic, original, working, loaded, change } = useSession();
  const [known = Object.values(original.texts).map(fileFingerprint), setKnown] = useStored<string[]>(
    `${basis}/${topic}/saved`,
  );
  const [outcome, setOutcome] = useState<{ text: string; isSaved: boolean; of: unknown }>();
  const texts = [
    { path: data.campaign.path, content: working.texts.campaign },
    ...(data.drawingOnly ? [] : [{ path: data.state.path, content: working.texts.state }]),
  ];
  const files: Saved[] = [...texts, ...(loaded ? [{ path: loaded.name, content: bytesOf(loaded) }] : [])];
  const fingerprints = [...new Set([...known, ...texts.map(({ content }) => fileFingerprint(content))])];
  const home = data.folder ?? 'my-campaign';
  const folderOf = (path: string): string =>
    [home, ...path.split('/').slice(0, -1)].join(home.includes('\\') ? '\\' : '/');

  const save = async (): Promise<void> => {
    try {
      const folder = required(await window.showDirectoryPicker?.({ mode: 'readwrite', id: 'coin' }));
      setKnown(fingerprints);
      await saveInto(folder, data, files, fingerprints);
      setOutcome({
        text: `Saved ${listed(files.map(({ path }) => path))} in ${folder.name}.`,
        isSaved: true,
        of: working,
      });
    } catch (error) {
      setOutcome({ text: whyNotSaved(error), isSaved: false, of: working });
    }
  };
  const canPick = window.showDirectoryPicker !== undefined;

  return (
    <Desk stage={<FinishedMap />}>
      <Checks />
      {!data.folder && (
        <section class="card">
          <h2>First make the folder</h2>
          <p>
            This campaign has no folder yet. Run <code>coin new {home} --scenario blank</code> to make one.
          </p>
        </section>
      )}
      {canPick && (
        <section class="card">
          <h2>Save</h2>
          <p>
            Press the button, choose this folder, and allow the browser to change it. Each file then goes to its place.
          </p>
          <p class="path">{home}</p>
          <div class="choices">
            <button type="button" class="primary" onClick={save}>
              Save into the folder
            </button>
          </div>
          <div role="status">
            {outcome?.of === working && <p class={outcome.isSaved ? 'note good' : 'note bad'}>{outcome.text}</p>}
          </div>
        </section>
      )}
      <section class="card">
        <h2>{canPick ? 'Or download the files' : 'Download the files'}</h2>
        <p>
          Each file lands in your Downloads folder. Move it to the folder shown, and let it replace the file that is
          there. If the browser has added a number to its name, such as “(1)”, take that out.
        </p>
        {data.folder && (
          <p class="note">
            This page was written{' '}
            {data.drawingOnly
              ? `while ${data.state.path.split('/')[0]} was the newest folder`
              : 'before the first turn was played'}
            . If a turn has been played since, or you have changed the files, do not use these: run{' '}
            <code>coin edit</code> again. It will offer you this draft.
          </p>
        )}
        {files.map((file) => (
          <div class="group saved" key={file.path}>
            <button
              type="button"
              onClick={() => {
                setKnown(fingerprints);
                download(file);
              }}
            >
              Download {file.path.split('/').at(-1)}
            </button>
            <p>
              It goes in <span class="path">{folderOf(file.path)}</span>
            </p>
          </div>
        ))}
      </section>
      <section class="card">
        <h2>Then</h2>
        <p>
          Run <code>coin status</code> in that folder. It reads the files, and says what to do next.
        </p>
        <p class="hint">
          Until you save, your draft is kept in this browser only. You can close the page and come back to it.
        </p>
        {texts.map(({ path, content }) => (
          <details class="group" key={path}>
            <summary>See {path}</summary>
            <pre>{content}</pre>
          </details>
        ))}
        <div class="choices last">
          <button
            type="button"
            disabled={working.equals(original)}
            onClick={() => change(() => original, { trace: undefined })}
          >
            Throw the draft away
          </button>
        </div>
      </section>
    </Desk>
  );
}
