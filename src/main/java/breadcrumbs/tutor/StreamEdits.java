package breadcrumbs.tutor;

import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;

/** Edits to streams: a stage that is missing, or a stream that is never run. */
record StreamEdits(Edits edits) {

  void collect() {
    TypedCode code = edits.code;
    for (MethodInvocationTree call : code.all(MethodInvocationTree.class)) {
      String name = TypedCode.name(call);
      int at = code.end(call.getMethodSelect()) - 1;
      if (code.isA(code.type(call), BaseStream.class)
          && code.parent(call) instanceof ExpressionStatementTree) {
        append(
            call,
            ".forEach(each$ -> {})",
            at,
            7,
            "Nothing asks for the results of this stream, so none of it runs.");
      }
      if (name.equals("chars") || name.equals("codePoints")) {
        append(
            call,
            ".map(code$ -> code$ - '0')",
            at,
            17,
            name + "() gives the codes of the characters.");
      }
      if ((name.endsWith("Match") || name.equals("max") || name.equals("min"))
          && TypedCode.receiver(call) != null) {
        addUp(TypedCode.receiver(call), at, name);
      }
    }
  }

  private void append(Tree call, String stage, int at, int cost, String reason) {
    edits.splice(edits.code.end(call), edits.code.end(call), stage, at, cost, reason);
  }

  private void addUp(Tree stream, int at, String stage) {
    TypedCode code = edits.code;
    if (code.isA(code.type(stream), IntStream.class)
        || code.type(stream).toString().endsWith("<java.lang.Integer>")) {
      append(
          stream,
          ".reduce(Integer::sum).stream()",
          at,
          24,
          stage + " looks at each value on its own.");
    }
  }
}
