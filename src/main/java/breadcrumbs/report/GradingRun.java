package breadcrumbs.report;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.report.Plan.Job;
import breadcrumbs.report.Request.Mode;
import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.adjust.History;
import breadcrumbs.report.pages.Publisher;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.Records;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.report.store.StudentRecord;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.submission.Download;
import breadcrumbs.submission.HandIn;
import breadcrumbs.submission.Inbox;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Student;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of the grade command: bring the records up to date, then write the outputs. */
final class GradingRun {
  private static final String HISTORY = "history";

  private final ResultsFolder folder;
  private final Records records;
  private final Request request;
  private final MarkingSettings settings;
  private final Grader.Listener listener;
  private final Decisions decisions;
  private final List<String> notes = new ArrayList<>();
  private int kept;
  private boolean published;

  GradingRun(
      ResultsFolder folder, Request request, MarkingSettings settings, Grader.Listener listener)
      throws IOException {
    this.folder = folder;
    this.request = request;
    this.settings = settings;
    this.listener = listener;
    records = new Records(folder, settings, request.mode() == Mode.UPDATE);
    MarkingSettings earlier = records.settings().orElse(settings);
    if (request.mode() == Mode.UPDATE) {
      requireSame(earlier);
    }
    // Two weeks' assignments may well ask for the same names.
    boolean isTheSame =
        earlier.canBecome(settings)
            && (request.mode() == Mode.UPDATE
                || earlier.title().equals(settings.title())
                || earlier.fingerprint().equals(settings.fingerprint()));
    decisions = new Decisions(records, request, settings, isTheSame);
    if (!isTheSame) {
      notes.add(
          "This folder was for \"%s\". Any late rule and gradebook of that were dropped. Any rows in adjustments.csv still apply: delete those that should not."
              .formatted(earlier.title()));
    }
  }

  private void requireSame(MarkingSettings earlier) {
    if (!earlier.canBecome(settings)) {
      throw new IllegalArgumentException(
          "%s was marked for another assignment, \"%s\". Give its master with --assignment, or start again with --overwrite, which keeps a copy."
              .formatted(request.out(), earlier.title()));
    }
    if (earlier.seed() != settings.seed()) {
      throw new IllegalArgumentException(
          "%s was marked with seed %s, not %s. Leave out --seed, or start again with --overwrite, which keeps a copy."
              .formatted(request.out(), earlier.seed(), settings.seed()));
    }
  }

  void complete(Assignment assignment, Optional<Inbox> inbox, Marking marking)
      throws IOException, InterruptedException {
    List<HandIn> download = inbox.map(this::handIns).orElse(List.of());
    Plan plan = new Plan(download, records.all(), settings, request, decisions.roster());
    History history = prepare(plan);
    mark(marking, plan.jobs);
    List<Job> again = Plan.remarking(records.all(), settings);
    mark(marking, again);
    if (request.mode() == Mode.UPDATE && !download.isEmpty()) {
      note(
          "New",
          plan.jobs.stream()
              .filter(job -> job.earlier().isEmpty())
              .map(job -> job.blank().result().student()));
      note(
          "Marked again",
          plan.jobs.stream()
              .flatMap(job -> job.earlier().stream())
              .map(it -> it.result().student()));
      note(
          "Keeping the marks for later work (to go back, give theirs alone)",
          plan.outdated.stream());
      notes.add(
          "Of the %s given, %s had nothing new."
              .formatted(download.size(), download.size() - plan.jobs.size()));
    }
    int remarked = again.size() - Plan.remarking(records.all(), settings).size();
    if (remarked > 0) {
      notes.add(
          "The master has changed, so %s were marked again from the work that was kept."
              .formatted(remarked));
    }
    note(
        "Not marked with this master, as their work was not kept (give it again, with --update)",
        records.all().stream()
            .filter(it -> it.work().isEmpty() && it.result().hasMarks())
            .filter(it -> !it.result().settings().marksAlike(settings))
            .map(it -> it.result().student()));
    List<Student> students = records.results().stream().map(StudentResult::student).toList();
    note("Spelt alike, and so perhaps one student with two rows", Student.speltAlike(students));
    publish(assignment, history);
  }

  private void note(String matter, Stream<Student> students) {
    String names = students.map(Student::toString).collect(Collectors.joining("; "));
    if (!names.isEmpty()) {
      notes.add(matter + ": " + names + ".");
    }
  }

  private List<HandIn> handIns(Inbox inbox) {
    if (request.student().isPresent()) {
      return List.of(HandIn.of(request.student().get(), inbox));
    }
    Map<Origin, String> earlier = new HashMap<>();
    if (request.mode() == Mode.UPDATE) {
      records.results().forEach(it -> earlier.put(it.origin(), it.file()));
    }
    List<HandIn> handIns =
        new Download(
                request.expectedWork(settings),
                earlier,
                it -> decisions.roster().flatMap(all -> all.author(it)).isPresent())
            .handIns(inbox);
    if (handIns.isEmpty()) {
      throw new IllegalArgumentException(
          request.submissions().get() + " is empty. Give the folder or zip of submissions.");
    }
    return handIns;
  }

  /** The teacher's marks are noted first, since they were set for the results as they stand. */
  private synchronized History prepare(Plan plan) throws IOException {
    List<AdjustedMarks> before = decisions.applyTo(plan.results, folder);
    History history =
        records
            .read(HISTORY, History.class)
            .orElseGet(() -> History.of(records.results(), before))
            .noting(before, decisions.confirmed(before));
    boolean wasEdited = !records.wereReadBack() && folder.wasEdited(ResultsFolder.GRADES);
    if (wasEdited) {
      notes.add(
          "grades.csv had been edited, and is written afresh. A mark of your own lasts if you put it in adjustments.csv.");
    }
    if (wasEdited
        || records.wereReadBack()
        || (ResultsFolder.holdsResults(request.out())
            && (request.mode() == Mode.OVERWRITE || !plan.dropped.isEmpty()))
        || records.settings().filter(it -> !it.marksAlike(settings)).isPresent()
        || plan.jobs.stream().anyMatch(Job::replacesMarks)) {
      folder.keepCopy();
    }
    records.write(HISTORY, history);
    decisions.save();
    records.begin(settings, plan.untilMarked(), plan.dropped);
    return history;
  }

  private void mark(Marking marking, List<Job> jobs) throws IOException, InterruptedException {
    int before = kept;
    if (!jobs.isEmpty()) {
      marking.warning().filter(it -> before == 0).ifPresent(listener::warn);
      listener.progress(0, jobs.size());
    }
    marking.markAll(
        jobs,
        settings,
        (job, record) -> listener.progress(keep(job, record) - before, jobs.size()));
  }

  private synchronized int keep(Job job, StudentRecord record) throws IOException {
    if (record.result().hasMarks() || !job.replacesMarks()) {
      records.save(record);
    } else if (job.earlier().orElseThrow().equals(job.blank())) {
      notes.add(
          record.result().student()
              + " cannot be marked with this master: "
              + record.result().doubts().get(0)
              + ".");
    } else {
      String doubt =
          "these marks are for earlier work, as " + String.join("; ", record.result().doubts());
      records.save(job.earlier().orElseThrow().inPlaceOf(record.result().origin(), doubt));
      notes.add(record.result().student() + ": " + doubt + ".");
    }
    return ++kept;
  }

  private synchronized void publish(Assignment assignment, History earlier) throws IOException {
    List<StudentResult> results = records.results();
    decisions.noteTimes(results);
    List<AdjustedMarks> all =
        decisions.applyTo(results, folder).stream().map(earlier::flagging).toList();
    note(
        "Moodle's worksheet and the download are of different attempts (give a fresh one of each; if that does not help, with --overwrite) for",
        results.stream().filter(decisions::isOutOfStep).map(StudentResult::student));
    History history = earlier.telling(all);
    notes.addAll(earlier.movesUntil(history));
    note(
        "Your marks need confirming, with --confirm, for",
        all.stream().filter(it -> !earlier.unconfirmed(it).isEmpty()).map(AdjustedMarks::student));
    List<String> lines =
        new Publisher(folder, records, assignment, settings)
            .publish(all, decisions.fill(all), notes);
    lines.addAll(copies());
    listener.report(lines);
    records.write(HISTORY, history);
    published = true;
  }

  private List<String> copies() {
    return folder.copies().stream()
        .map(copy -> "The earlier results are kept whole in " + copy + ".")
        .toList();
  }

  /** The folder closes first: once children are being killed, no mark may be written. */
  synchronized void stop(Marking marking) {
    try (marking) {
      folder.close();
    } catch (IOException e) {
      listener.warn(e.getMessage());
    }
    if (!published) {
      listener.warn(
          ("Stopped. The results for %s are kept in %s, where any grades.csv and pages are as"
                  + " they were. To go on, give the same submissions with --update.")
              .formatted(kept, request.out()));
      copies().forEach(listener::warn);
    }
  }
}
