#include "practice/page.h"

#include "draw/canvas.h"

#include <string.h>

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n"
    "<style>\n"
    "body { font: 16px/1.5 system-ui, sans-serif; color: #1f2430; background: #f4f5f7;\n"
    "       max-width: 780px; margin: 0 auto; padding: 20px }\n"
    "h1 { font-size: 22px; margin: 0 0 12px; overflow-wrap: anywhere }\n"
    "h1 small { font-weight: normal; color: #626a78 }\n"
    "h2 { font-size: 14px; margin: 0; color: #626a78 }\n"
    "nav { display: flex; flex-wrap: wrap; gap: 8px; margin: 12px 0 }\n"
    "nav input { flex: 1 }\n"
    "button { font: inherit; padding: 5px 14px; border: 1px solid #c3c8d1; border-radius: 6px;\n"
    "         background: #fff; cursor: pointer }\n"
    "button:disabled { cursor: default }\n"
    "section, pre { background: #fff; border-radius: 10px; padding: 18px 22px; margin: 12px 0;\n"
    "               box-shadow: 0 1px 3px #0002; overflow: auto }\n"
    "section p { margin: 4px 0 14px; min-height: 3em; white-space: pre-line }\n"
    "svg { display: block; margin: 0 auto; max-width: 100%; max-height: 62vh; height: auto }\n"
    "</style>\n<title>puzsim explain ";

static const char controls[] =
    "<nav>\n"
    "<button id=\"first\">First</button>\n"
    "<button id=\"previous\">&larr; Previous</button>\n"
    "<button id=\"next\">Next &rarr;</button>\n"
    "<button id=\"last\">Last</button>\n"
    "<input id=\"slider\" type=\"range\" min=\"0\" value=\"0\" aria-label=\"Step\">\n"
    "</nav>\n<main aria-live=\"polite\">\n";

static const char script[] =
    "</main>\n<script>\n"
    "const steps = [...document.querySelectorAll('section')], final = steps.length - 1;\n"
    "const control = id => document.getElementById(id);\n"
    "let shown = 0;\n"
    "function show(index) {\n"
    "  shown = Math.max(0, Math.min(final, index));\n"
    "  steps.forEach((step, i) => { step.hidden = i !== shown; });\n"
    "  control('slider').value = shown;\n"
    "  control('first').disabled = control('previous').disabled = shown === 0;\n"
    "  control('last').disabled = control('next').disabled = shown === final;\n"
    "}\n"
    "const goals = {first: () => 0, previous: () => shown - 1, next: () => shown + 1,\n"
    "               last: () => final};\n"
    "const keys = {Home: 'first', ArrowLeft: 'previous', ArrowRight: 'next', End: 'last'};\n"
    "for (const id in goals) control(id).onclick = () => show(goals[id]());\n"
    "control('slider').max = final;\n"
    "control('slider').oninput = event => show(Number(event.target.value));\n"
    "addEventListener('keydown', event => {\n"
    "  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;\n"
    "  event.preventDefault();\n"
    "  show(goals[keys[event.key]]());\n"
    "});\n"
    "show((parseInt(location.hash.slice(1)) || 1) - 1);\n"
    "</script>\n</body>\n</html>\n";

static void write_between(puzsim_writer *out, const char *before, const char *text,
                          const char *after)
{
    puzsim_write_text(out, before);
    puzsim_write_markup(out, text, strlen(text));
    puzsim_write_text(out, after);
}

void puzsim_page_begin(puzsim_writer *out, const char *format, const char *name, puzsim_text input,
                       bool cut)
{
    write_between(out, head, format, "</title>\n</head>\n<body>\n");
    write_between(out, "<h1>", format, " ");
    write_between(out, "<small>", name, "</small></h1>\n<details><summary>Input</summary><pre>");
    puzsim_write_markup(out, input.text, input.length);
    puzsim_write_text(out, cut ? "...</pre></details>\n" : "</pre></details>\n");
    puzsim_write_text(out, controls);
}

void puzsim_page_open_section(puzsim_writer *out, const char *heading, const char *caption)
{
    write_between(out, "<section>\n<h2>", heading, "</h2>\n");
    write_between(out, "<p>", caption, "</p>\n");
}

void puzsim_page_end(puzsim_writer *out)
{
    puzsim_write_text(out, script);
}
