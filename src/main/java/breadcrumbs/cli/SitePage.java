package breadcrumbs.cli;

import java.net.URLConnection;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;

/** Finishes nbconvert's page for one of the exported notebooks, so that it stands on its own. */
record SitePage(String notebook, Set<String> exported, Consumer<String> report) {
  private static final Pattern LINK =
      Pattern.compile("(<a\\b[^<>]* href=\")([^\":#]*)\\.ipynb(?=[\"#])");
  private static final Pattern PICTURE = Pattern.compile("(<img\\b[^<>]* src=\")(?!data:)([^\"]+)");
  private static final Pattern CODE =
      Pattern.compile("(?s)(<div class=\"highlight[^\"]*\"><pre>)(.*?)\n?(?=</pre>)");

  String fileName() {
    return FilenameUtils.removeExtension(notebook) + ".html";
  }

  /** The page's address, seen from the index. */
  String address() {
    return URLEncoder.encode(fileName(), StandardCharsets.UTF_8)
        .replace("+", "%20")
        .replace("%2F", "/");
  }

  String finish(String html) {
    String linked = replace(html, LINK, link -> linkToPage(link.group(2)));
    String whole = replace(linked, PICTURE, picture -> embed(picture.group(2)));
    return replace(whole, CODE, code -> asBlocks(code.group(2)));
  }

  /** Keeps the first group of each match, and replaces the rest. */
  private static String replace(String html, Pattern pattern, Function<MatchResult, String> rest) {
    return pattern
        .matcher(html)
        .replaceAll(match -> Matcher.quoteReplacement(match.group(1) + rest.apply(match)));
  }

  private String linkToPage(String address) {
    String target = fileAt(address + ".ipynb");
    if (!exported.contains(target)) {
      report.accept(notebook + " links to " + target + ", which is not exported.");
    }
    return address + ".html";
  }

  private String embed(String address) {
    String name = fileAt(address);
    String type = URLConnection.guessContentTypeFromName(name);
    Optional<Path> file =
        CourseFiles.checkout()
            .filter(folder -> !address.contains(":") && type != null && type.startsWith("image/"))
            .map(folder -> folder.resolve(name))
            .filter(Files::isRegularFile);
    if (file.isEmpty()) {
      report.accept(
          notebook
              + " shows "
              + address
              + ", which is no picture in the checkout, so is not exported.");
      return address;
    }
    byte[] content = Uncheck.apply(Files::readAllBytes, file.get());
    return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(content);
  }

  /** The name in the course of the file that an address on this page means. */
  private String fileAt(String address) {
    String escaped =
        address.replace("&amp;", "&").replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
    String name =
        FilenameUtils.getPath(notebook) + URLDecoder.decode(escaped, StandardCharsets.UTF_8);
    return Optional.ofNullable(FilenameUtils.normalize(name, true)).orElse(name);
  }

  /** A block for each line, so that one which wraps on a phone goes on under its own start. */
  private static String asBlocks(String code) {
    // A chain of calls has no spaces, so let it break before a dot.
    return code.replaceAll("(<span class=\"\\w+\">\\)*)\\.</span>", "$1<wbr>.</span>")
        .lines()
        .map(
            line -> {
              String text = line.replaceAll("<[^>]*>", "");
              return "<span class=\"line\" style=\"--indent:%sch\">%s\n</span>"
                  .formatted(text.length() - text.stripLeading().length(), line);
            })
        .collect(Collectors.joining());
  }
}
