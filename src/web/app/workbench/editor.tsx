import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Compartment, type EditorState } from "@codemirror/state";
import { Decoration, EditorView, lineNumbers, WidgetType } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { minimalSetup } from "codemirror";
import { useEffect, useRef } from "preact/hooks";

const TYPING_PAUSE_MS = 250;

class Note extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("div"), { className: "error", textContent: this.text });
  }
}

interface Props {
  text: string;
  fault?: { line: number; message: string };
  onEdit(text: string): void;
}

/** The sim as text, with its fault under the line that has it. */
export function Editor({ text, fault, onEdit }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(undefined);
  const notes = useRef(new Compartment()).current;
  const told = useRef({ text, onEdit });
  told.current.onEdit = onEdit;
  useEffect(() => {
    let timer: number | undefined;
    const tell = () => {
      const typed = view.state.doc.toString();
      if (timer === undefined || typed === told.current.text) return;
      told.current.text = typed;
      told.current.onEdit(typed);
    };
    const view = new EditorView({
      doc: told.current.text,
      parent: parent.current!,
      extensions: [
        minimalSetup,
        lineNumbers(),
        yaml(),
        syntaxHighlighting(classHighlighter),
        notes.of([]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The sim, as YAML", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged }) => {
          if (!docChanged) return;
          clearTimeout(timer);
          timer = window.setTimeout(tell, TYPING_PAUSE_MS);
        }),
      ],
    });
    editor.current = view;
    return () => {
      clearTimeout(timer);
      tell();
      view.destroy();
    };
  }, [notes]);
  useEffect(() => {
    if (text === told.current.text) return;
    told.current.text = text;
    editor.current!.dispatch({ changes: { from: 0, to: editor.current!.state.doc.length, insert: text } });
  }, [text]);
  const { line, message } = fault ?? {};
  useEffect(() => {
    const view = editor.current!;
    const faultsIn = ({ doc }: EditorState) => {
      if (!line || !message) return [];
      const { from, to } = doc.line(Math.min(line, doc.lines));
      return [{ from, to, message, severity: "error" as const }];
    };
    const noteOf = ({ to, message }: Diagnostic) =>
      Decoration.widget({ widget: new Note(message), block: true, side: 1 }).range(to);
    view.dispatch(setDiagnostics(view.state, faultsIn(view.state)), {
      effects: notes.reconfigure(
        EditorView.decorations.compute(["doc"], (state) => Decoration.set(faultsIn(state).map(noteOf))),
      ),
    });
  }, [line, message, notes]);
  return <div ref={parent} />;
}
