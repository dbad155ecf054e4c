package breadcrumbs.support;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The machine's own browser. Requests that would leave the machine are blocked and recorded. */
public final class Chromium implements AutoCloseable {
  private final List<String> offLoopback = new ArrayList<>();
  private final Playwright playwright;
  private final Page page;

  public Chromium() {
    Path program = Shell.require("chromium", "chromium-browser", "google-chrome");
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    page =
        playwright
            .chromium()
            .launch(new BrowserType.LaunchOptions().setExecutablePath(program))
            .newPage(new Browser.NewPageOptions().setViewportSize(1100, 900));
    page.setDefaultTimeout(120_000);
    page.context()
        .route(
            Pattern.compile("^https?://(?!127\\.0\\.0\\.1[:/])"),
            route -> {
              offLoopback.add(route.request().url());
              route.abort();
            });
  }

  public Page page() {
    return page;
  }

  public List<String> offLoopback() {
    return offLoopback;
  }

  @Override
  public void close() {
    playwright.close();
  }
}
