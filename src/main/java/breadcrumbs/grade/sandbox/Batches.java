package breadcrumbs.grade.sandbox;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.value.ValueCodec;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.run.limits.Callee;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Calls and outcomes as bytes. A submission has thousands, so the usual ones go without the
 * reflection that other records need. That saves a quarter of the stock assignment's marking.
 */
final class Batches {
  private Batches() {}

  static void writeCalls(List<Callee.Call> calls, DataOutput out) throws IOException {
    out.writeInt(calls.size());
    Aspects last = null;
    for (Callee.Call call : calls) {
      ValueCodec.write(call.aspects().equals(last) ? null : call.aspects(), out);
      last = call.aspects();
      ValueCodec.write(call.input().values(), out);
      ValueCodec.write(call.input().typed(), out);
      out.writeLong(call.steps());
      out.writeLong(call.stepsInAll());
    }
  }

  static List<Callee.Call> readCalls(DataInputStream in) throws IOException {
    List<Callee.Call> calls = new ArrayList<>();
    Aspects aspects = null;
    for (int left = in.readInt(); left > 0; left--) {
      Object other = ValueCodec.read(in);
      aspects = other == null ? aspects : Values.as(Aspects.class, other);
      Input input = new Input(Values.parts(ValueCodec.read(in)), (String) ValueCodec.read(in));
      calls.add(new Callee.Call(input, in.readLong(), aspects, in.readLong()));
    }
    return calls;
  }

  static void writeOutcomes(List<Outcome> outcomes, DataOutput out) throws IOException {
    out.writeInt(outcomes.size());
    for (Outcome outcome : outcomes) {
      boolean onlyReturned = outcome.returned() && outcome.printed().isEmpty();
      out.writeBoolean(onlyReturned);
      ValueCodec.write(onlyReturned ? outcome.value() : outcome, out);
      out.writeLong(outcome.steps());
    }
  }

  static List<Outcome> readOutcomes(DataInputStream in) throws IOException {
    List<Outcome> outcomes = new ArrayList<>();
    for (int left = in.readInt(); left > 0; left--) {
      boolean onlyReturned = in.readBoolean();
      Object value = ValueCodec.read(in);
      long steps = in.readLong();
      outcomes.add(
          onlyReturned
              ? new Outcome(Outcome.Ending.RETURNED, value, "", "", List.of(), steps, "")
              : Values.as(Outcome.class, value));
    }
    return outcomes;
  }
}
