package breadcrumbs.source;

import com.sun.source.tree.MethodTree;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Which methods of some code lead to which. */
final class CallGraph {
  private final Map<Element, Set<Element>> calledBy = new HashMap<>();
  private final Set<Element> calledByInitialisers = new HashSet<>();

  CallGraph(Javac.Analysis analysis) {
    noteOverrides(analysis);
  }

  /** The callers are the methods round a call. An initialiser has none. */
  void note(List<Element> callers, Element called) {
    callers.forEach(it -> calledBy.computeIfAbsent(it, unused -> new HashSet<>()).add(called));
    if (callers.isEmpty()) {
      calledByInitialisers.add(called);
    }
  }

  /** These methods, and all that they or an initialiser lead to. */
  Set<Element> live(List<Element> entries) {
    Set<Element> live = new HashSet<>(calledByInitialisers);
    live.addAll(entries);
    live.addAll(reachedFrom(live));
    return live;
  }

  boolean leadsBackToItself(Element method) {
    return reachedFrom(List.of(method)).contains(method);
  }

  /** What these methods call, however indirectly. */
  Set<Element> reachedFrom(Collection<Element> methods) {
    return Reach.from(methods.stream().flatMap(this::calls).toList(), this::calls);
  }

  private Stream<Element> calls(Element method) {
    return calledBy.getOrDefault(method, Set.of()).stream();
  }

  /** A call of an abstract method of the learner's may run any of its versions. */
  private void noteOverrides(Javac.Analysis analysis) {
    List<ExecutableElement> own =
        ElementFilter.methodsIn(
            Syntax.all(MethodTree.class, analysis.unit()).stream()
                .map(
                    it ->
                        analysis.trees().getElement(analysis.trees().getPath(analysis.unit(), it)))
                .filter(Objects::nonNull)
                .toList());
    // Not through a method with a body, or super.f() in f would count as recursion.
    for (ExecutableElement general :
        own.stream().filter(it -> it.getModifiers().contains(Modifier.ABSTRACT)).toList()) {
      own.stream()
          .filter(
              it ->
                  analysis
                      .elements()
                      .overrides(it, general, (TypeElement) it.getEnclosingElement()))
          .forEach(calledBy.computeIfAbsent(general, unused -> new HashSet<>())::add);
    }
  }
}
