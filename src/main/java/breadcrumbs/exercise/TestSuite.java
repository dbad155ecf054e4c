package breadcrumbs.exercise;

/**
 * A teacher's JUnit class, which judges a learner's code. Each input is the name of one test.
 *
 * @param imports those that the source needs
 */
public record TestSuite(String name, String imports, String source) {}
