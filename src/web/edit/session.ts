import { set as keepLarge, get as keptLarge } from 'idb-keyval';
import { createContext } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import type { Editing } from '../../core/editing';
import { fingerprint } from '../../core/fingerprint';
import type { System } from '../../core/system';
import type { Picture } from '../../report/map/picture';
import type { SetUpData } from '../../report/page/set-up';
import { type Drawing, drawingOf } from '../kit/drawing';
import { orProblems } from '../kit/problems';
import { isUnsaved, store, stored } from '../kit/storage';
import { type Layout, layoutOf } from './layout';
import { type EditedMap, type EditedSpace, mapOf } from './spaces';
import { type Validation, validateFiles } from './validation';
import { type Texts, WorkingCopy } from './working-copy';

/** What Undo goes back to. */
interface Version {
  working: WorkingCopy;
  /** A picture that is not yet the campaign's. */
  loaded?: Picture;
}

/** What the page starts from. */
export interface Opened {
  data: SetUpData;
  system: System;
  editing: Editing;
  /** The files as `coin edit` found them. */
  original: WorkingCopy;
  /** As the page was last left. */
  resumed: Version;
  /** Under which all that is kept. Files that have changed since start afresh. */
  key: string;
}

export interface Session extends Opened, Version {
  map: EditedMap;
  /** The one that `background` names, if the page has it. */
  picture?: Picture;
  layout: Layout;
  validation: Validation;
  /** The finished map, as it was when the draft last had no problem. */
  drawing?: Drawing;
  picked?: EditedSpace;
  /** By its place in the map, which a new name or id does not change. */
  pick(index?: number): void;
  change(edit: (working: WorkingCopy) => WorkingCopy, loaded?: Picture): void;
  undo?(): void;
  redo?(): void;
  /** Why the last thing that was asked for was not done. */
  trouble?: string;
  complain(trouble?: string): void;
  /** The browser has refused to keep the draft. */
  isAtRisk: boolean;
}

export async function open(data: SetUpData, system: System, editing: Editing): Promise<Opened> {
  const texts = { campaign: data.campaign.text, state: data.state.text };
  const key = `set-up/${fingerprint(JSON.stringify([data.folder, data.drawingOnly, texts]))}`;
  const { formats } = system.files;
  // A picture is too large for the storage that the texts are in.
  const loaded = await keptLarge<Picture>(key).catch(() => undefined);
  const resumed = { working: new WorkingCopy(formats, stored<Texts>(key) ?? texts), loaded };
  return { data, system, editing, original: new WorkingCopy(formats, texts), resumed, key };
}

export function useNewSession(opened: Opened): Session {
  const { data, system, editing, key } = opened;
  // One click can end the typing in a field and then change something else, before the page is drawn again.
  const history = useRef({ versions: [opened.resumed], at: 0 }).current;
  const [{ working, loaded }, show] = useState(opened.resumed);
  const [index, pick] = useState<number>();
  const [trouble, complain] = useState<string>();
  const [lostPicture, setLostPicture] = useState(false);
  const goTo = (at: number): void => {
    const version = history.versions[at];
    history.at = at;
    store(key, version.working.texts);
    if (version.loaded !== loaded) keepLarge(key, version.loaded).catch(() => setLostPicture(true));
    complain(undefined);
    show(version);
  };
  const change: Session['change'] = (edit, picture) => {
    const now = history.versions[history.at];
    const { value, problems } = orProblems(() => edit(now.working));
    complain(problems[0]?.message);
    if (!value || (value === now.working && !picture)) return;
    history.versions.splice(history.at + 1, Infinity, { working: value, loaded: picture ?? now.loaded });
    goTo(history.at + 1);
  };

  const map = useMemo(() => mapOf(editing, working), [working]);
  const validation = useMemo(() => validateFiles(system, editing, working), [working]);
  const background = working.get('campaign', ['background']);
  const picture = [loaded, data.picture].find((each) => each && each.name === background);
  const layout = useMemo(() => layoutOf(map.spaces, picture), [map, picture]);
  const lastGood = useRef<Drawing>(undefined);
  lastGood.current = useMemo(
    () =>
      validation.board ? drawingOf(validation.board, picture) : map.spaces.length > 0 ? lastGood.current : undefined,
    [validation, picture],
  );
  return {
    ...opened,
    working,
    loaded: picture === loaded ? loaded : undefined,
    map,
    picture,
    layout,
    validation,
    drawing: lastGood.current,
    picked: index === undefined ? undefined : map.spaces[index],
    pick,
    change,
    undo: history.at > 0 ? () => goTo(Math.max(0, history.at - 1)) : undefined,
    redo:
      history.at + 1 < history.versions.length
        ? () => goTo(Math.min(history.versions.length - 1, history.at + 1))
        : undefined,
    trouble,
    complain,
    isAtRisk: isUnsaved(key) || lostPicture,
  };
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}
