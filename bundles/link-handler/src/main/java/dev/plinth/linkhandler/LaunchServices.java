package dev.plinth.linkhandler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** macOS, which gives links only to applications: an AppleScript applet passes them on. */
final class LaunchServices implements Registry {
    private static final String LSREGISTER =
            "/System/Library/Frameworks/CoreServices.framework/Frameworks/LaunchServices.framework/Support/lsregister";

    private final Path applications;
    private final Path applet;

    LaunchServices(Path home) {
        applications = home.resolve("Applications");
        applet = applications.resolve("Plinth Links.app");
    }

    @Override
    public void register(Path opener) throws IOException {
        unregister();
        Files.createDirectories(applications);
        String program = Programs.quoted(opener).replace("\\", "\\\\").replace("\"", "\\\"");
        Programs.run(
                "osacompile",
                "-o",
                applet.toString(),
                "-e",
                """
                on open location theLink
                do shell script "%s " & quoted form of theLink & " >/dev/null 2>&1 &"
                end open location\
                """
                        .formatted(program));
        String info = applet.resolve("Contents/Info.plist").toString();
        Programs.run(
                "plutil", "-replace", "CFBundleIdentifier", "-string", "dev.plinth.link", info);
        Programs.run(
                "plutil",
                "-replace",
                "CFBundleURLTypes",
                "-json",
                "[{\"CFBundleURLSchemes\": [\"" + SCHEME + "\"]}]",
                info);
        // The edits have broken the applet's signature.
        Programs.run("codesign", "--force", "--sign", "-", applet.toString());
        Programs.run(LSREGISTER, "-f", applet.toString());
    }

    @Override
    public void unregister() throws IOException {
        if (registered()) {
            Programs.run(LSREGISTER, "-u", applet.toString());
            Programs.run("rm", "-r", applet.toString());
        }
    }

    @Override
    public boolean registered() {
        return Files.isDirectory(applet);
    }
}
