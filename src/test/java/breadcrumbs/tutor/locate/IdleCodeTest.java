package breadcrumbs.tutor.locate;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.tutor.rules.TypedCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdleCodeTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          true  | void f(Work w) { w = w.next; w.size = 1; }
          false | void f(Work w) { while (w != null) { w.size = 1; w = w.next; } }
          true  | void f(String[] all) { for (String s : all) { s = s.trim(); } }
          false | void f(String[] all) { for (String s : all) { s = s.trim(); size += s.length(); } }
          true  | void f(int[] all) { for (int n : all) { n += 9; if (n > 9) n = 9; } }
          true  | void f(int[] all) { int n = all[0]; n = 9; }
          false | void f(int[] all) { int n = Integer.MIN_VALUE; n = 9; }
          true  | int top() { return size - 1; } void f() { top(); }
          false | int pop() { return --size; } void f() { pop(); }
          false | int take(java.util.Queue<Integer> q) { return q.poll(); } void f() { take(null); }
          true  | void f(String s) { Integer.parseInt(s); }
          false | void f(String s) { try { Integer.parseInt(s); } catch (RuntimeException e) { size++; } }
          """)
  void onlyAStepWithNoEffectIsIdle(boolean isIdle, String members) {
    TypedCode code =
        new TypedCode("class Work { Work next; int size; " + members + " }", at -> true);
    assertThat(new IdleCode(code).first(at -> true)).hasSize(isIdle ? 1 : 0);
  }

  @Test
  void aParameterThatHidesAFieldIsSaidToDoSo() {
    TypedCode code =
        new TypedCode("class Work { int size; Work(int size) { size = size; } }", at -> true);
    assertThat(new IdleCode(code).first(at -> true).map(Suspect::reason))
        .containsExactly(
            "A new value for `size` changes only that variable, and not the field of the same name.");
  }
}
