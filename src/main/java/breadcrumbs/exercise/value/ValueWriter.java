package breadcrumbs.exercise.value;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A value as text for reading, with arrays opened and long things cut short. Feedback, Watch and a
 * cell's output differ only in what they do with objects that have no elements.
 */
public class ValueWriter {
  protected final StringBuilder text = new StringBuilder();
  protected final int room;
  private final List<Object> enclosing = new ArrayList<>();

  /** No further element is begun once the text is longer than the room. */
  protected ValueWriter(int room) {
    this.room = room;
  }

  /** The elements of an array, a collection or a map; otherwise null. */
  public static Collection<?> elementsOf(Object value) {
    if (value instanceof Map<?, ?> map) {
      return map.entrySet();
    }
    if (value instanceof Collection<?> all) {
      return all;
    }
    return Values.isArray(value) ? Values.parts(value) : null;
  }

  /** All that has been written, ending with this value. */
  public final String write(Object value) {
    add(value);
    return text.toString();
  }

  protected final void add(Object value) {
    if (enclosing.stream().anyMatch(outer -> outer == value)) {
      text.append("(the same ").append(value.getClass().getSimpleName()).append(" again)");
      return;
    }
    enclosing.add(value);
    try {
      addNew(value);
    } finally {
      enclosing.remove(enclosing.size() - 1);
    }
  }

  /** Adds a value that is not inside itself. */
  protected void addNew(Object value) {
    Collection<?> elements = elementsOf(value);
    if (elements != null) {
      list(value instanceof Map ? "{}" : "[]", ", ", elements, this::add);
    } else if (value instanceof Map.Entry<?, ?> entry) {
      add(entry.getKey());
      text.append('=');
      add(entry.getValue());
    } else if (value instanceof OwnValue own) {
      addOwn(own);
    } else if (value instanceof CharSequence || value instanceof Character) {
      String start = ValueText.cut(value.toString(), room);
      text.append(ValueText.code(value instanceof Character ? value : start));
    } else {
      text.append(ValueText.cut(String.valueOf(value), room));
    }
  }

  private void addOwn(OwnValue own) {
    switch (own.shape()) {
      case ENUM -> text.append(own.parts().get(0));
      case ARRAY -> add(own.parts());
      case RECORD -> {
        text.append(own.simpleName());
        list("()", ", ", own.parts(), this::add);
      }
    }
  }

  /** Adds elements between two brackets, until the text is full. */
  protected final <T> void list(String brackets, String comma, Collection<T> all, Consumer<T> add) {
    text.append(brackets.charAt(0));
    Iterator<T> each = all.iterator();
    for (int done = 0; each.hasNext(); done++) {
      text.append(done == 0 ? "" : comma);
      if (isFull(done, all.size())) {
        text.append(rest(all.size() - done));
        break;
      }
      add.accept(each.next());
    }
    text.append(brackets.charAt(1));
  }

  /** Whether to stop after so many of a list's elements. */
  protected boolean isFull(int done, int size) {
    return text.length() > room;
  }

  /** What stands for the elements that are left out. */
  protected String rest(int count) {
    return "… " + count + " more";
  }
}
