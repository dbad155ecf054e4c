package breadcrumbs.grade.sandbox;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The bubblewrap sandbox round a child JVM, or the reason why there is none. */
public final class Bubblewrap {
  private static final int DISK_MEGABYTES = 32;
  private static final int TRIAL_SECONDS = 60;

  private final String bubblewrap;
  private final boolean capsDisk;
  private final String whyOff;
  private boolean asNobody;

  private Bubblewrap(String bubblewrap, boolean capsDisk, String whyOff) {
    this.bubblewrap = bubblewrap;
    this.capsDisk = capsDisk;
    this.whyOff = whyOff;
  }

  /** Starts Java inside bubblewrap, to see whether they work on this machine. */
  public static Bubblewrap tryOut() {
    return tryOut("bwrap");
  }

  public static Bubblewrap tryOut(String program) {
    if (!System.getProperty("os.name").equals("Linux")) {
      return off("It needs Linux. Mark in a virtual machine, or under a spare account.");
    }
    Optional<Path> bubblewrap =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, 0))
            .map(folder -> Path.of(folder).resolve(program).toAbsolutePath())
            .filter(Files::isExecutable)
            .findFirst();
    if (bubblewrap.isEmpty()) {
      return off("bubblewrap is not installed. On Debian or Ubuntu: sudo apt install bubblewrap.");
    }
    String failure = "";
    // Older versions of bubblewrap cannot limit a folder's size.
    for (boolean capsDisk : List.of(true, false)) {
      Bubblewrap sandbox = new Bubblewrap(bubblewrap.get().toString(), capsDisk, "");
      failure = sandbox.failure();
      if (failure.isEmpty()) {
        return sandbox;
      }
    }
    return off("bubblewrap is installed but fails (" + failure + "). " + cure(Path.of("/")));
  }

  /** Where bubblewrap is off and this is root, student code at least runs as the user nobody. */
  public Bubblewrap orAsNobody() {
    Bubblewrap sandbox = new Bubblewrap(bubblewrap, capsDisk, whyOff);
    sandbox.asNobody = System.getProperty("user.name").equals("root");
    return sandbox;
  }

  public boolean isOn() {
    return whyOff.isEmpty();
  }

  /** The cause and the cure; empty if bubblewrap is on. */
  public String whyOff() {
    return whyOff;
  }

  /** A sentence on what the sandbox caps. */
  public String caps() {
    return (capsDisk
            ? "Files are capped at " + DISK_MEGABYTES + " MB"
            : "Files are not capped, as this bubblewrap is too old")
        + "; processes are capped at "
        + ProcessLimit.MAX_PROCESSES
        + ".";
  }

  /**
   * The command, walled in if bubblewrap is on: no network, no other process, and no file but
   * system libraries, the JDK and the readable paths.
   *
   * @param work where it starts, and all that it can write. The parent must not count on seeing
   *     there what the child writes, nor the child on seeing what the parent does.
   */
  List<String> around(List<String> command, Path work, List<Path> readable) throws IOException {
    if (!isOn()) {
      return asNobody ? asNobody(command, work) : command;
    }
    List<String> walled = new ArrayList<>(List.of(bubblewrap, "--unshare-all"));
    walled.addAll(List.of("--die-with-parent", "--new-session", "--cap-drop", "ALL"));
    walled.addAll(List.of("--proc", "/proc", "--dev", "/dev"));
    walled.addAll(
        capsDisk
            ? List.of("--size", "" + (DISK_MEGABYTES << 20), "--tmpfs", work.toString())
            : List.of("--bind", work.toString(), work.toString()));
    List<Path> visible = new ArrayList<>(readable);
    Stream.of("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
        .map(Path::of)
        .forEach(visible::add);
    // Debian's JDK keeps its settings in /etc; conda's uses the libraries in its environment's lib.
    try (var settings = Files.newDirectoryStream(Path.of("/etc"), "java*")) {
      settings.forEach(visible::add);
    }
    visible.add(javaHome().endsWith(Path.of("lib", "jvm")) ? javaHome().getParent() : javaHome());
    visible.forEach(
        path -> walled.addAll(List.of("--ro-bind-try", path.toString(), path.toString())));
    walled.addAll(List.of("--remount-ro", "/dev", "--remount-ro", "/", "--chdir", work.toString()));
    walled.addAll(command);
    return walled;
  }

  private static List<String> asNobody(List<String> command, Path work) throws IOException {
    Files.setPosixFilePermissions(work.getParent(), PosixFilePermissions.fromString("rwx--x--x"));
    Files.setPosixFilePermissions(work, PosixFilePermissions.fromString("rwxrwxrwx"));
    Stream<String> setpriv =
        Stream.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--no-new-privs");
    return Stream.concat(setpriv, command.stream()).toList();
  }

  /** Goes by the machine's settings, since bubblewrap's words vary with its version. */
  static String cure(Path root) {
    if (Files.exists(root.resolve(".dockerenv"))
        || Files.exists(root.resolve("run/.containerenv"))) {
      return "This is a container: start it with --security-opt seccomp=unconfined --security-opt"
          + " apparmor=unconfined --security-opt systempaths=unconfined, or mark in a throwaway"
          + " one with --network none.";
    }
    if (Files.exists(root.resolve("proc/sys/kernel/apparmor_restrict_unprivileged_userns"))) {
      return "AppArmor can block it, as on Ubuntu 24.04. As root, run: apt install"
          + " apparmor-profiles && cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict"
          + " /etc/apparmor.d/ && apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict";
    }
    return "It needs user namespaces, which Docker and Ubuntu's AppArmor block. The cures are in"
        + " docs/grading.md, under \"What is protected\".";
  }

  private static Bubblewrap off(String why) {
    return new Bubblewrap("", false, why);
  }

  /** What went wrong when Java was started inside; empty if nothing did. */
  private String failure() {
    try {
      List<String> java = List.of(java(), "-XX:-UsePerfData", "-version");
      Path work = Path.of(System.getProperty("java.io.tmpdir")).toRealPath();
      ProcessBuilder builder = new ProcessBuilder(around(java, work, List.of()));
      builder.environment().clear();
      Process trial = builder.redirectErrorStream(true).start();
      if (trial.onExit().completeOnTimeout(null, TRIAL_SECONDS, TimeUnit.SECONDS).join() == null) {
        trial.destroyForcibly();
        return "it never ends";
      }
      String said = new String(trial.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      return trial.exitValue() == 0
          ? ""
          : said.strip().lines().findFirst().orElse("exit code " + trial.exitValue());
    } catch (IOException e) {
      return e.toString();
    }
  }

  static String java() throws IOException {
    return javaHome().resolve("bin/java").toString();
  }

  private static Path javaHome() throws IOException {
    return Path.of(System.getProperty("java.home")).toRealPath();
  }
}
