import { get as idbGet, set as idbSet } from 'idb-keyval';
import { createContext } from 'preact';
import { useContext, useMemo, useRef, useState } from 'preact/hooks';
import type { Editing } from '../../core/editing';
import { fingerprint } from '../../core/fingerprint';
import type { Point } from '../../core/place';
import type { System } from '../../core/system';
import { listed } from '../../core/words';
import type { Picture } from '../../report/map/picture';
import type { SetUpData } from '../../report/page/set-up';
import { type Drawing, drawingOf } from '../kit/drawing';
import { orProblems } from '../kit/forms';
import { required, useLoaded } from '../kit/hooks';
import { isUnsaved, stored, useStored, useUndo } from '../kit/store';
import { type Layout, layoutOf } from './layout';
import { type EditedMap, type EditedSpace, mapOf } from './spaces';
import { lossesBetween, type Validation, validateFiles } from './validation';
import { type Texts, WorkingCopy } from './working-copy';

/** A line that is being traced. */
export interface Trace {
  /** An index into `Editing.kinds`. */
  kind: number;
  /** The index of the space that it draws anew. Without it, it draws a new one. */
  again?: number;
  clicks: readonly Point[];
}

/** What the device keeps, and what Undo goes back to. */
export interface SetUpDraft {
  texts: Texts;
  /** The key of a picture that is not yet the campaign's. It is too large to be stored with the texts. */
  picture?: string;
  trace?: Trace;
}

/** What the page starts from. */
export interface Opened {
  data: SetUpData;
  system: System;
  editing: Editing;
  /** The files as `coin edit` found them. */
  original: WorkingCopy;
  /** The draft is stored under these: a fingerprint of those files, and one of their folder. */
  basis: string;
  topic: string;
}

type Edit = (working: WorkingCopy) => WorkingCopy;

export interface Session extends Opened {
  working: WorkingCopy;
  /** The draft is the one that an earlier visit left, and has not been changed since. */
  isResumed: boolean;
  trace?: Trace;
  map: EditedMap;
  /** The one that `background` names, if the page has it. It is also `loaded` if it is not yet the campaign's. */
  picture?: Picture;
  loaded?: Picture;
  layout: Layout;
  validation: Validation;
  /** The finished map, as it was when the draft last had no problem. */
  drawing?: Drawing;
  picked?: EditedSpace;
  /** By its index in the map, which a new name or id does not change. */
  pick(index?: number): void;
  /** One step of Undo, in which `also` changes together with the files. */
  change(edit: Edit, also?: Partial<SetUpDraft>): void;
  /** As `change`, with a notice of all that it takes away. */
  remove(edit: Edit, also?: Partial<SetUpDraft>): void;
  /** Stores a picture, and gives its key. */
  storePicture(picture: Picture): Promise<string>;
  undo?(): void;
  redo?(): void;
  /** What the last action took away, or why it was refused. */
  notice?: { text: string; isLoss?: boolean };
  showError(text?: string): void;
  /** The browser has refused to keep the draft. */
  isAtRisk: boolean;
}

/** The pictures that this tab has loaded or fetched, by key. */
const pictures = new Map<string, Picture | undefined>();

async function fetchPicture(key: string): Promise<void> {
  pictures.set(key, await idbGet<Picture>(key).catch(() => undefined));
}

export async function open(data: SetUpData, system: System, editing: Editing): Promise<Opened> {
  const texts = { campaign: data.campaign.text, state: data.state.text };
  const basis = fingerprint(JSON.stringify([data.drawingOnly, texts]));
  const topic = `set-up/${fingerprint(data.folder ?? '')}`;
  const picture = stored<SetUpDraft>(`${basis}/${topic}`)?.picture;
  if (picture) await fetchPicture(picture);
  return { data, system, editing, original: new WorkingCopy(system.files.formats, texts), basis, topic };
}

export function useNewSession(opened: Opened): Session {
  const { data, system, editing, original } = opened;
  const key = `${opened.basis}/${opened.topic}`;
  const untouched = useMemo((): SetUpDraft => ({ texts: original.texts }), []);
  const [draft = untouched, save] = useStored<SetUpDraft>(key);
  const first = useRef(draft).current;
  const [index, pick] = useState<number>();
  const [notice, setNotice] = useState<Session['notice']>();
  const [lostPicture, setLostPicture] = useState(false);
  const history = useUndo(draft, (next) => {
    setNotice(undefined);
    save(next);
  });
  // A working copy holds its parsed files, so there is one for each pair of texts.
  const copies = useRef(new WeakMap([[original.texts, original]])).current;
  const copyOf = ({ texts }: SetUpDraft): WorkingCopy => {
    const copy = copies.get(texts) ?? new WorkingCopy(system.files.formats, texts);
    copies.set(texts, copy);
    return copy;
  };
  const showError = (text?: string): void => setNotice(text === undefined ? undefined : { text });
  const change: Session['change'] = (edit, also) => {
    const now = history.current();
    const { value, problems } = orProblems(() => edit(copyOf(now)));
    showError(problems[0]?.message);
    if (!value) return;
    copies.set(value.texts, value);
    history.change({ ...now, ...also, texts: value.texts });
  };
  const remove: Session['remove'] = (edit, also) => {
    const before = copyOf(history.current());
    change(edit, also);
    const lost = lossesBetween(system, editing, before, copyOf(history.current()));
    if (lost.length > 0) setNotice({ text: `Taken off the map: ${listed(lost)}.`, isLoss: true });
  };
  const storePicture = async (picture: Picture): Promise<string> => {
    const name = `picture/${fingerprint(picture.name + picture.uri)}`;
    pictures.set(name, picture);
    await idbSet(name, picture).catch(() => setLostPicture(true));
    return name;
  };

  const working = copyOf(draft);
  useLoaded(
    () => (draft.picture && !pictures.has(draft.picture) ? fetchPicture(draft.picture) : undefined),
    [draft.picture],
  );
  const loaded = pictures.get(draft.picture ?? '');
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
    isResumed: draft === first && !working.equals(original),
    trace: draft.trace,
    loaded: picture === loaded ? loaded : undefined,
    map,
    picture,
    layout,
    validation,
    drawing: lastGood.current,
    picked: index === undefined ? undefined : map.spaces[index],
    pick,
    change,
    remove,
    storePicture,
    undo: history.undo,
    redo: history.redo,
    notice,
    showError,
    isAtRisk: isUnsaved(key) || lostPicture,
  };
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return required(useContext(SessionContext));
}
