package breadcrumbs.master;

import breadcrumbs.master.question.QuestionSpec;
import java.util.ArrayList;
import java.util.List;

/**
 * The parent of a master's classes while it is read. That is how a question knows to hand itself
 * in, and not to run a check.
 */
public final class QuestionCollector extends ClassLoader {
  final List<QuestionSpec> specs = new ArrayList<>();

  QuestionCollector() {
    super(QuestionCollector.class.getClassLoader());
  }

  /** Keeps the spec, if the class that states it is from a master that is being read. */
  public static boolean takes(QuestionSpec spec, Class<?> author) {
    return author.getClassLoader().getParent() instanceof QuestionCollector collector
        && collector.specs.add(spec);
  }
}
