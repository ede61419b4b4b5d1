import { createElement, type JSX } from 'preact';

type Props = { as: string; html: string } & Record<string, unknown>;

/** The one way for markup to get into a page. Only coin's own writers make it, and they escape what people wrote. */
export function Markup({ as, html, ...attributes }: Props): JSX.Element {
  return createElement(as, { ...attributes, dangerouslySetInnerHTML: { __html: html } });
}
