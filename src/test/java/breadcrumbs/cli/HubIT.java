package breadcrumbs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.support.Kernel;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Server;
import breadcrumbs.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar alone installs the kernel in a hub's environment; then two users share it. */
class HubIT {
  private static final Path HUB = Shell.HOME.resolve(".conda-test");

  /** The shipped config, but with ports of our own and without accounts on the machine. */
  private static final String CONFIG =
      """
      load_subconfig("jupyterhub_config.py")
      c.JupyterHub.bind_url = "http://127.0.0.1:%s"
      c.JupyterHub.hub_bind_url = "http://127.0.0.1:%s"
      c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:%s"
      c.JupyterHub.authenticator_class = "null"
      c.JupyterHub.spawner_class = "simple"
      c.SimpleLocalProcessSpawner.home_dir_template = "%s/{username}"
      c.Spawner.args = c.Spawner.args + ["--allow-root"]
      c.Spawner.http_timeout = 120
      c.JupyterHub.services = [{"name": "test", "api_token": "%s"}]
      c.JupyterHub.load_roles = [{"name": "test", "services": ["test"],
          "scopes": ["admin:users", "admin:servers", "access:servers"]}]
      """;

  @TempDir Path folder;

  @Test
  void twoUsersEachRunALessonInAFolderOfTheirOwn() throws Exception {
    Path jar = Files.copy(Shell.JAR, folder.resolve("a copy.jar"));
    ProcessBuilder install = Shell.command(folder, Shell.JAVA, "-jar", jar, "install-kernel");
    install.environment().put("CONDA_PREFIX", HUB.toString());
    Shell.run(install).succeeded();
    Files.delete(jar);

    try (Server hub = startHub()) {
      for (String user : List.of("first", "second")) {
        hub.request("POST", "/hub/api/users/" + user, "");
        assertThat(hub.request("POST", "/hub/api/users/" + user + "/server", "").statusCode())
            .isIn(201, 202);
        Server own =
            new Server(hub.process(), hub.url() + "/user/" + user, hub.token())
                .whenUp("/api/status");
        Path course = folder.toRealPath().resolve(user).resolve("breadcrumbs");
        Kernel kernel = new Kernel(own, "breadcrumbs");
        for (String cell : Notebooks.code(Notebooks.read(course.resolve("01-digit-sums.ipynb")))) {
          assertThat(kernel.run(cell).error()).as(cell).isEmpty();
        }
        assertThat(kernel.run("digitSum(-472)").text()).isEqualTo("13");
        assertThat(kernel.run("new File(\"\").getAbsolutePath()").text())
            .isEqualTo(course.toString());
        assertThat(course.resolve("solutions")).doesNotExist();
      }
    }
    assertThat(Shell.CONDA.resolve("bin/jupyterhub")).doesNotExist();
  }

  private Server startHub() throws Exception {
    int port = Shell.freePort();
    String token = UUID.randomUUID().toString();
    Files.copy(Path.of("config/jupyterhub_config.py"), folder.resolve("jupyterhub_config.py"));
    Files.writeString(
        folder.resolve("test.py"),
        CONFIG.formatted(port, Shell.freePort(), Shell.freePort(), folder.toRealPath(), token));
    ProcessBuilder command =
        Shell.command(folder, HUB.resolve("bin/python"), "-m", "jupyterhub", "-f", "test.py")
            .redirectOutput(Shell.HOME.resolve("target/hub.log").toFile());
    command.environment().merge("PATH", HUB.resolve("bin") + ":", (old, ours) -> ours + old);
    return new Server(command.start(), "http://127.0.0.1:" + port, token).whenUp("/hub/api/users");
  }
}
