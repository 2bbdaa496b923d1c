package dev.plinth.identity;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.api.engine.Command;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.hud.Desktop;
import dev.plinth.api.net.Network;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Scanner;
import java.util.UUID;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.osgi.framework.BundleContext;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * {@code plinth login}: signs a wallet in through the browser. The desktop starts a second process
 * for the page's answer, which leaves it in a file for the first.
 */
@Component
public final class LoginCommand implements Command {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Duration HANDOVER = Duration.ofSeconds(2);
    private static final Duration POLL = Duration.ofMillis(50);
    private static final String NO_BROWSER = "--no-browser";
    private static final String HELP =
            """
            Usage: plinth login [--no-browser | LINK]
              --no-browser  Only print the page's URL
              LINK          Give the page's decentraland:// link to the login that waits for it""";

    private final BundleContext context;
    private final Services services;
    private final Settings settings;

    @Activate
    public LoginCommand(
            BundleContext context, @Reference Services services, @Reference Settings settings) {
        this.context = context;
        this.services = services;
        this.settings = settings;
    }

    @Override
    public String name() {
        return "login";
    }

    @Override
    public String summary() {
        return "Sign in with a wallet, in the browser";
    }

    @Override
    public List<Argument> arguments() {
        return List.of(new Argument(NO_BROWSER, "", "Only print the page's URL"));
    }

    @Override
    public int run(List<String> arguments) {
        String given = String.join(" ", arguments);
        Optional<SignInLink> link = SignInLink.parse(given);
        if (link.isEmpty() && !given.isEmpty() && !given.equals(NO_BROWSER)) {
            return Usage.answer(arguments, HELP);
        }
        // Outranks the command line's own, which only stops sessions.
        var interrupt =
                context.registerService(
                        Runnable.class,
                        Thread.currentThread()::interrupt,
                        FrameworkUtil.asDictionary(
                                Map.of("plinth.role", "interrupt", Constants.SERVICE_RANKING, 1)));
        try {
            if (link.isPresent()) {
                handOver(link.get());
            } else {
                signIn(given.isEmpty());
            }
            return SUCCESS;
        } catch (IOException e) {
            System.err.println("error: " + SignInFile.in(settings).describe(e));
            return FAILURE;
        } catch (InterruptedException _) {
            System.err.println("The sign-in was cancelled.");
            return FAILURE;
        } finally {
            interrupt.unregister();
        }
    }

    private void signIn(boolean browse) throws IOException, InterruptedException {
        Network network =
                services.find(Network.class)
                        .orElseThrow(() -> new IOException("no network bundle is installed"));
        var server = new AuthServer(settings, network);
        var request = UUID.randomUUID();
        URI page = server.page(request);
        System.out.println("Sign in at " + page);
        System.out.println(
                "The page answers with a decentraland:// link. Paste it here, unless \"plinth link-handler register\" has made Plinth open such links.");
        if (browse) {
            services.find(Desktop.class).ifPresent(desktop -> desktop.browse(page));
        }
        SignIn signIn = server.collect(awaitIdentity(request.toString()));
        SignInFile.in(settings).write(signIn);
        System.out.println(signIn.describe(Instant.now()) + ".");
    }

    private String awaitIdentity(String request) throws IOException, InterruptedException {
        var pasted = new LinkedBlockingQueue<String>();
        Thread.ofPlatform().daemon().name("plinth-login").start(() -> readInput(request, pasted));
        Path mailbox = mailbox(request);
        for (Instant end = Instant.now().plus(PATIENCE); Instant.now().isBefore(end); ) {
            String identity = pasted.poll(POLL.toMillis(), TimeUnit.MILLISECONDS);
            if (identity == null && Files.exists(mailbox)) {
                identity = Files.readString(mailbox);
                Files.deleteIfExists(mailbox);
            }
            if (identity != null) {
                return identity;
            }
        }
        throw new IOException(
                "no answer came from the browser in " + PATIENCE.toMinutes() + " minutes");
    }

    private static void readInput(String request, Queue<String> identities) {
        var lines = new Scanner(System.in, UTF_8);
        while (identities.isEmpty() && lines.hasNextLine()) {
            SignInLink.parse(lines.nextLine())
                    .filter(link -> link.request().equals(request))
                    .ifPresentOrElse(
                            link -> identities.add(link.identity()),
                            () -> System.err.println("That is not the link of this sign-in."));
        }
    }

    private void handOver(SignInLink link) throws IOException, InterruptedException {
        Path mailbox = mailbox(link.request());
        PrivateFiles.replace(mailbox, link.identity().getBytes(UTF_8));
        try {
            for (Instant end = Instant.now().plus(HANDOVER); Files.exists(mailbox); ) {
                if (Instant.now().isAfter(end)) {
                    throw new IOException("no \"plinth login\" is waiting for this link");
                }
                Thread.sleep(POLL);
            }
        } finally {
            Files.deleteIfExists(mailbox);
        }
    }

    private Path mailbox(String request) {
        return SignInFile.in(settings).path().resolveSibling(".answer-" + request);
    }
}
