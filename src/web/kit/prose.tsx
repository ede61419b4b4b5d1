import { createContext, createElement, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Block } from '../../core/document';
import type { Ruling } from '../../core/rulings';
import { blocksToHtml } from '../../report/html';
import { withRulingLinks } from '../../report/page/rulings';
import { escapeXml } from '../../report/svg';
import { required } from './hooks';

type MarkupProps = { as: string; html: string } & Record<string, unknown>;

/** The one way for markup to get into a page. Only coin's own writers make it, and they escape what people wrote. */
export function Markup({ as, html, ...attributes }: MarkupProps): JSX.Element {
  return createElement(as, { ...attributes, dangerouslySetInnerHTML: { __html: html } });
}

export const Rulings = createContext<readonly Ruling[]>([]);

/** A table that is too wide is set out row under row, each value beside the name of its column. */
function fitTables(within: HTMLElement): void {
  const tables = [...within.querySelectorAll('table')];
  for (const table of tables) table.classList.remove('stacked');
  for (const table of tables.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)) {
    table.classList.add('stacked');
    for (const cell of table.querySelectorAll('td'))
      cell.dataset.label = table.rows[0].cells[cell.cellIndex].textContent;
  }
}

/** A report or the like, from its blocks or from the HTML that was made of them. */
export function Prose({ content }: { content: string | readonly Block[] }): JSX.Element {
  const html = withRulingLinks(typeof content === 'string' ? content : blocksToHtml(content), useContext(Rulings));
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = required(ref.current);
    let width = 0;
    const observer = new ResizeObserver(() => {
      if (width !== element.clientWidth) requestAnimationFrame(() => fitTables(element));
      width = element.clientWidth;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [html]);
  return (
    <div ref={ref}>
      <Markup as="div" class="prose" html={html} />
    </div>
  );
}

/** A sentence in which each cited ruling is a link. */
export function Sentence({ text }: { text: string }): JSX.Element {
  return <Markup as="span" html={withRulingLinks(escapeXml(text), useContext(Rulings))} />;
}

export function Sentences({ texts }: { texts: readonly string[] }): JSX.Element {
  return (
    <ul>
      {texts.map((text, index) => (
        <li key={index}>
          <Sentence text={text} />
        </li>
      ))}
    </ul>
  );
}
