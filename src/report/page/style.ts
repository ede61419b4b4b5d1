export const STYLE = `
:root{color-scheme:light;--ink:#29241c;--paper:#fbf7ea;--rule:#d5ccb2;--soft:#6a604c;--mark:#1f4e8c}
*{box-sizing:border-box}
[hidden]{display:none!important}
body{margin:0;background:#eee8d5;color:var(--ink);font:16px/1.45 system-ui,sans-serif;overflow-wrap:break-word}
body>header{display:flex;flex-wrap:wrap;gap:0 1em;align-items:baseline;padding:.5rem 1rem;background:var(--ink);color:var(--paper)}
body>header h1{margin:0;font-size:1.35rem;min-width:0}
body>header p{margin:0;flex:1 1 auto}
body>header a{color:inherit}
nav{position:sticky;top:0;z-index:1;display:grid;gap:.3rem;padding:.4rem 1rem;background:var(--paper);border-bottom:1px solid var(--rule)}
nav>div{display:flex;gap:.25rem;align-items:center;min-width:0}
nav b{flex:0 0 2.8rem;font-size:.85rem}
.strip{position:relative;margin-left:.5rem;display:flex;gap:.25rem;overflow-x:auto;scrollbar-width:none}
button,select,.strip a{min-width:2rem;min-height:2rem;padding:.15rem .55rem;border:1px solid #a99e82;border-radius:4px;background:#fff;color:inherit;font:inherit;font-size:.9rem}
button,.strip a{flex:none;display:grid;place-items:center;white-space:nowrap;text-decoration:none;cursor:pointer}
button:disabled{opacity:.35;cursor:default}
.strip a[aria-current],button[aria-pressed=true]{background:var(--ink);color:var(--paper);font-weight:bold}
main{display:grid;grid-template-columns:minmax(0,1fr);gap:1rem;padding:1rem;align-items:start}
.card,article{background:var(--paper);border:1px solid var(--rule);border-radius:6px;padding:.75rem 1rem;overflow-x:auto}
#side{font-size:.94rem;display:grid;grid-template-columns:minmax(0,1fr);gap:.75rem}
#map{overflow:auto;border:1px solid var(--ink);border-radius:4px;background:var(--paper)}
#map>svg{display:block;width:100%;height:auto}
#map.zoomed{max-height:75vh}
#map.zoomed>svg{width:var(--full);min-width:150%}
#map [data-space],#map use[href^="#ground-"]{cursor:pointer}
#map .outline{fill:none;stroke:var(--mark);stroke-width:7;pointer-events:none}
#tools{display:flex;gap:.5rem;align-items:center;margin-top:.5rem}
#tools select{min-width:0;flex:0 1 16rem}
#keys{margin-left:auto;color:var(--soft);font-size:.8rem}
#space{border-left:5px solid var(--mark)}
h2{font-size:1.15rem;margin:1.1em 0 .35em}
h3{font-size:1rem;margin:1em 0 .3em}
article>h2:first-child{font-size:1.35rem}
.card>:first-child,article>:first-child{margin-top:0}
p,ul{margin:.4em 0}
ul{padding-left:1.2em}
table{display:block;max-width:100%;overflow-x:auto;border-collapse:collapse;margin:.6em 0;font-size:.9rem}
th,td{padding:.2em .55em;border-bottom:1px solid var(--rule);vertical-align:top}
th{text-align:left}
.number{text-align:right}
pre{overflow-x:auto}
code{font-size:.88em;overflow-wrap:anywhere}
#plots{padding:0 1rem 1.5rem;scroll-margin-top:6rem}
#plots div{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,400px),1fr));gap:1rem;align-items:start}
@media(min-width:1000px){
main{grid-template-columns:repeat(2,minmax(0,1fr))}
.mapped{grid-template-columns:minmax(0,5fr) minmax(0,3fr)}
.mapped #stage{position:sticky;top:5.8rem}
#map{max-height:calc(100vh - 8.8rem)}
#map:not(.zoomed)>svg{max-width:calc((100vh - 9rem)*var(--aspect));margin:auto}
}
@media(max-width:700px){
main,nav,#plots{padding-inline:.5rem}
nav b{flex-basis:2.4rem}
button,select,.strip a{min-width:2.6rem;min-height:2.6rem}
#keys{display:none}
}
`;
