import type { JSX } from 'preact';
import { isRecord, valueAt, withValueAt } from '../../core/collections';
import type { Keys } from '../../core/editing';
import type { Schema } from '../../core/format';
import { capitalised } from '../../core/words';
import { branch } from '../../input/yaml/conform';
import { Choice } from '../kit/forms';
import { Hint, Row, Typed } from './inputs';
import { useSession } from './session';
import { listOf } from './spaces';
import type { FileId } from './working-copy';

interface Props {
  schema: Schema;
  value: unknown;
  /** `keys` lead from `value` to what has changed. Without a new value, the key is taken away. */
  onChange(keys: Keys, value: unknown): void;
  /** Keys that are not offered, an inner one dotted. One that is set all the same is shown, so it can be cleared. */
  lacks?: readonly string[];
  /** The defaults, each shaped like `value`. The first that has a field's key gives its placeholder. */
  usual?: readonly unknown[];
  /** House rules: an absent switch need not be off, and groups are folded away. */
  areRules?: boolean;
}

type FieldProps = Props & { label: string; isRequired?: boolean };

/** "mus-per-move" as "MUs per move". */
export function useLabel(): (key: string) => string {
  const { abbreviations } = useSession().editing;
  const forms = new Map(abbreviations.flatMap((word) => [word, `${word}s`]).map((form) => [form.toLowerCase(), form]));
  return (key) => capitalised(key.replace(/[a-z]+/g, (word) => forms.get(word) ?? word).replaceAll('-', ' '));
}

/** Returns a function that binds fields to a place in a file. `kept` is as in `WorkingCopy.with`. */
export function useBinding(): (file: FileId, at: Keys, kept?: number) => Props {
  const { working, change } = useSession();
  return (file, at, kept) => ({
    schema: working.schema(file, at),
    value: working.get(file, at),
    onChange: (keys, value) => change((each) => each.with(file, [...at, ...keys], value, kept)),
  });
}

/** A field for each of an object's keys, or for those in `only`. All of them come from its schema. */
export function Fields({ only, lacks = [], ...props }: Props & { only?(key: string): boolean }): JSX.Element {
  const { schema, value, onChange } = props;
  const labelOf = useLabel();
  const isShown = (key: string): boolean => (only?.(key) ?? true) && (!lacks.includes(key) || !!valueAt(value, [key]));
  return (
    <div class="fields">
      {Object.entries(schema.properties ?? {})
        .filter(([key]) => isShown(key))
        .map(([key, inner]) => (
          <FormField
            {...props}
            key={key}
            label={labelOf(key)}
            schema={inner}
            value={valueAt(value, [key])}
            usual={props.usual?.map((each) => valueAt(each, [key]))}
            isRequired={schema.required?.includes(key)}
            lacks={lacks.flatMap((dotted) => (dotted.startsWith(`${key}.`) ? dotted.slice(key.length + 1) : []))}
            onChange={(keys, next) => onChange([key, ...keys], next)}
          />
        ))}
    </div>
  );
}

export function FormField(props: FieldProps): JSX.Element {
  const { label, schema, value, areRules } = props;
  // A switch is offered as yes and no, which its description calls true and false.
  const told = schema.description?.replace(/\b(true|false)\b/g, (word) => (word === 'true' ? 'yes' : 'no'));
  const hint = told === `${label}.` ? undefined : told;
  const isList = schema.items?.type === 'object';
  if (!isList && schema.type !== 'object') {
    const isWide = schema.type === 'array' || (schema.type === 'string' && !schema.enum);
    return (
      <Row label={label} hint={hint} wide={isWide} isSet={value !== undefined}>
        {controlOf(props)}
      </Row>
    );
  }
  const inner = isList ? <Items {...props} /> : schema.properties ? <Fields {...props} /> : <Counts {...props} />;
  const about = (
    <span class="hint">
      <Hint text={hint} />
    </span>
  );
  return areRules ? (
    <details class="group">
      <summary>
        {label} {value !== undefined && <span class="badge">changed</span>} {about}
      </summary>
      {inner}
    </details>
  ) : (
    <fieldset class="group">
      <legend>
        {label} {about}
      </legend>
      {inner}
    </fieldset>
  );
}

function controlOf({ schema, value, onChange, areRules, isRequired, usual = [] }: FieldProps): JSX.Element {
  const given = usual.find((each) => each !== undefined);
  const byDefault = typeof given === 'boolean' ? (given ? 'yes' : 'no') : [given].flat().join(', ');
  const set = (next: unknown): void => onChange([], next);
  const text = value === undefined ? '' : [value].flat().join(', ');
  const isSwitch = schema.type === 'boolean';
  if (isSwitch && !areRules) {
    return <input type="checkbox" checked={value === true} onChange={() => set(value !== true || undefined)} />;
  }
  const choices: readonly unknown[] | undefined = isSwitch ? [true, false] : schema.enum;
  if (choices) {
    const options = choices.map((each) => ({
      value: String(each),
      label: isSwitch ? (each ? 'yes' : 'no') : undefined,
    }));
    return (
      <Choice
        value={text}
        options={isRequired ? options : [{ value: '', label: `(${byDefault || 'default'})` }, ...options]}
        onChosen={(chosen) => set(choices.find((each) => String(each) === chosen))}
      />
    );
  }
  const read = (typed: string, as: Schema): unknown => {
    if (as.items) return typed.split(',').map((item) => read(item.trim(), as.items ?? {}));
    return (branch(as, 'integer') ?? branch(as, 'number')) && Number.isFinite(Number(typed)) ? Number(typed) : typed;
  };
  return (
    <Typed
      value={text}
      isNumber={schema.type === 'integer'}
      placeholder={byDefault}
      onCommit={(typed) => set(typed === '' ? undefined : read(typed, schema))}
    />
  );
}

/** A list of small objects. It is written as a whole. */
function Items({ schema, value, onChange, label }: FieldProps): JSX.Element {
  const items = listOf(value);
  const item = schema.items ?? {};
  const set = (list: unknown[]): void => onChange([], list.length > 0 ? list : undefined);
  const fresh = Object.fromEntries((item.required ?? []).map((key) => [key, item.properties?.[key].minimum]));
  return (
    <>
      {items.map((each, index) => (
        <fieldset class="group items" key={index}>
          <legend>
            {label} {index + 1}
          </legend>
          <Fields
            schema={item}
            value={each}
            onChange={(keys, next) => set(items.with(index, withValueAt(each, keys, next)))}
          />
          <button type="button" onClick={() => set(items.toSpliced(index, 1))}>
            Remove
          </button>
        </fieldset>
      ))}
      <button type="button" onClick={() => set([...items, fresh])}>
        Add one
      </button>
    </>
  );
}

/** A table of counts whose keys the user names, such as an MU's vehicles. */
function Counts({ schema, value, onChange }: FieldProps): JSX.Element {
  const count: Schema = isRecord(schema.additionalProperties) ? schema.additionalProperties : {};
  const add = (typed: string): void => {
    const added = typed.split(/[,;]/).flatMap((item) => {
      const [, name = item, number] = /^(.+)[:=]\s*(\d+)\s*$/.exec(item) ?? [];
      const kind = name.trim();
      return kind ? [[kind, number ? Number(number) : (valueAt(value, [kind]) ?? count.minimum ?? 0)] as const] : [];
    });
    for (const [kind, number] of added) onChange([kind], number);
  };
  return (
    <>
      <div class="fields">
        {Object.entries(isRecord(value) ? value : {}).map(([name, each]) => (
          <FormField
            key={name}
            label={name}
            schema={count}
            value={each}
            onChange={(_, next) => onChange([name], next)}
          />
        ))}
      </div>
      <Row
        label="Add a kind"
        hint="Type its name, or several as in “T-62: 10, BTR-70: 2”, and press Enter. To take one away, empty its number."
        wide
      >
        <Typed value="" onCommit={add} />
      </Row>
    </>
  );
}
