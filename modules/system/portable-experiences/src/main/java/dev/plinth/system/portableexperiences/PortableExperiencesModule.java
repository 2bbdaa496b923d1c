package dev.plinth.system.portableexperiences;

import static java.util.concurrent.CompletableFuture.completedStage;

import decentraland.kernel.apis.PortableExperiences.ExitRequest;
import decentraland.kernel.apis.PortableExperiences.ExitResponse;
import decentraland.kernel.apis.PortableExperiences.GetPortableExperiencesLoadedRequest;
import decentraland.kernel.apis.PortableExperiences.GetPortableExperiencesLoadedResponse;
import decentraland.kernel.apis.PortableExperiences.KillRequest;
import decentraland.kernel.apis.PortableExperiences.KillResponse;
import decentraland.kernel.apis.PortableExperiences.SpawnRequest;
import decentraland.kernel.apis.PortableExperiences.SpawnResponse;
import dev.plinth.api.consent.Action;
import dev.plinth.api.consent.Consent;
import dev.plinth.api.engine.Services;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.scene.SceneDefinition;
import dev.plinth.api.scene.StateKey;
import dev.plinth.api.scene.WorldSource;
import dev.plinth.api.space.Space;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Loads and unloads the scenes that follow the player. */
@Component
@ModuleName("PortableExperiences")
public final class PortableExperiencesModule implements KernelModule {
    private static final int MAX_SPAWNING = 4;

    private static final StateKey<Semaphore> SPAWNING =
            new StateKey<>(
                    "dev.plinth.system.portable-experiences.spawning",
                    () -> new Semaphore(MAX_SPAWNING));

    private final Services services;

    @Activate
    public PortableExperiencesModule(@Reference Services services) {
        this.services = services;
    }

    @Override
    public void export(Exports exports) {
        exports.deferred(
                "spawn", SpawnRequest.class, (scene, request) -> spawn(scene, Target.of(request)));
        exports.deferred("kill", KillRequest.class, PortableExperiencesModule::kill);
        exports.deferred("exit", ExitRequest.class, (scene, _) -> exit(scene));
        exports.deferred(
                "getPortableExperiencesLoaded",
                GetPortableExperiencesLoadedRequest.class,
                (scene, _) -> list(scene.space()));
    }

    private CompletionStage<SpawnResponse> spawn(Scene parent, Target target) {
        Semaphore spawning = parent.kept(SPAWNING);
        if (!spawning.tryAcquire()) {
            throw new Rejection("at most " + MAX_SPAWNING + " spawns can be under way");
        }
        Space space = parent.space();
        var portables = new Portables(space);
        return space.post(
                        () -> {
                            portables.requireRoomFor(parent);
                            return Consent.ask(
                                    services, parent, Action.SPAWN_PORTABLE, target.text());
                        })
                .thenCompose(answer -> answer)
                .thenApplyAsync(agreed -> open(parent, target, agreed), Thread::startVirtualThread)
                .thenCompose(
                        definition -> space.post(() -> portables.spawn(parent, target, definition)))
                .whenComplete((_, _) -> spawning.release());
    }

    private SceneDefinition open(Scene parent, Target target, boolean agreed) {
        if (!agreed) {
            throw new Rejection(
                    "the player did not agree (setting " + Action.SPAWN_PORTABLE.setting() + ")");
        }
        return target.open(services.all(WorldSource.class), parent);
    }

    private static CompletionStage<KillResponse> kill(Scene parent, KillRequest request) {
        Space space = parent.space();
        return space.post(
                        () ->
                                new Portables(space)
                                        .childOf(parent, request.getPid())
                                        .map(child -> space.unload(child).thenApply(_ -> true))
                                        .orElse(completedStage(false)))
                .thenCompose(unloaded -> unloaded)
                .thenApply(killed -> KillResponse.newBuilder().setStatus(killed).build());
    }

    private static CompletionStage<ExitResponse> exit(Scene scene) {
        return scene.space()
                .post(
                        () -> {
                            boolean portable =
                                    scene.definition().manifest().portable()
                                            && !scene.space().authoritative();
                            if (portable) {
                                // Unloading waits for the tick, which may be waiting for this
                                // answer.
                                var _ = scene.space().unload(scene);
                            }
                            return ExitResponse.newBuilder().setStatus(portable).build();
                        });
    }

    private static CompletionStage<GetPortableExperiencesLoadedResponse> list(Space space) {
        return space.post(
                () ->
                        GetPortableExperiencesLoadedResponse.newBuilder()
                                .addAllLoaded(new Portables(space).list())
                                .build());
    }
}
