package dev.plinth.comms;

import dev.plinth.api.comms.Bots;
import dev.plinth.api.comms.Profile;
import dev.plinth.api.engine.Services;
import dev.plinth.api.identity.Identity;
import dev.plinth.api.identity.Logins;
import dev.plinth.api.scene.Parcel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Bots, and the one thread that moves them all. */
final class BotSquad implements Bots.Squad {
    private static final Duration TICK = Duration.ofMillis(34);

    /** More at once would keep each other's signatures past a server's deadline. */
    private static final int JOINING_AT_ONCE = 4;

    private final Services services;
    private final Logins logins;
    private final List<RoomPlan> plans;
    private final List<Parcel> land;
    private final Clock clock = new Clock();
    private final List<Bot> bots = new ArrayList<>();
    private final CompletableFuture<Void> assembled = new CompletableFuture<>();
    private final CompletableFuture<Void> dismissed = new CompletableFuture<>();

    /** One for each room, so that a line is not repeated for each bot. */
    private final Map<RoomPlan, RoomLog> logs = new HashMap<>();

    private volatile boolean closed;

    BotSquad(Services services, Logins logins, List<RoomPlan> plans, List<Parcel> land) {
        this.services = services;
        this.logins = logins;
        this.plans = plans;
        this.land = land;
    }

    BotSquad start(int count) {
        Thread.ofPlatform().daemon().name("plinth-bots").start(() -> run(count));
        return this;
    }

    @Override
    public CompletionStage<Void> assembled() {
        return assembled;
    }

    @Override
    public void close() {
        closed = true;
        dismissed.join();
    }

    private void run(int count) {
        long start = System.nanoTime();
        try {
            while (!closed) {
                clock.advance((System.nanoTime() - start) / 1e9, 0);
                long joining =
                        bots.stream()
                                .filter(
                                        bot ->
                                                bot.participant().rooms().stream()
                                                        .noneMatch(Room::joined))
                                .count();
                if (bots.size() < count && joining < JOINING_AT_ONCE) {
                    bots.add(recruit(bots.size() + 1));
                } else if (joining == 0) {
                    assembled.complete(null);
                }
                bots.forEach(bot -> bot.walk(clock.real()));
                Thread.sleep(TICK);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        } finally {
            bots.forEach(bot -> bot.participant().close());
            dismissed.complete(null);
        }
    }

    private Bot recruit(int number) {
        Identity identity = logins.throwaway("Bot " + number);
        var profile = new Profile(identity.profile().toCompletableFuture().join(), List.of());
        var participant =
                new Participant(
                        services,
                        new Participant.Self(identity, profile, false, List::of),
                        clock,
                        new Participant.Listener() {});
        participant.follow(plans, plan -> logs.computeIfAbsent(plan, _ -> new RoomLog()));
        return new Bot(participant, land, new SplittableRandom(), clock.real());
    }
}
