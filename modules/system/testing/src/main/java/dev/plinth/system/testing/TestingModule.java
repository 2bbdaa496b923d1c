package dev.plinth.system.testing;

import decentraland.kernel.apis.Testing.SetCameraTransformTestCommand;
import decentraland.kernel.apis.Testing.SetCameraTransformTestCommandResponse;
import decentraland.kernel.apis.Testing.TakeAndCompareScreenshotRequest;
import decentraland.kernel.apis.Testing.TakeAndCompareScreenshotRequest.SnapshotMode;
import decentraland.kernel.apis.Testing.TakeAndCompareScreenshotResponse;
import decentraland.kernel.apis.Testing.TestPlan;
import decentraland.kernel.apis.Testing.TestPlanResponse;
import decentraland.kernel.apis.Testing.TestResult;
import decentraland.kernel.apis.Testing.TestResultResponse;
import dev.plinth.api.asset.Size;
import dev.plinth.api.engine.Services;
import dev.plinth.api.engine.Settings;
import dev.plinth.api.module.Exports;
import dev.plinth.api.module.KernelModule;
import dev.plinth.api.module.ModuleName;
import dev.plinth.api.module.Rejection;
import dev.plinth.api.scene.Scene;
import dev.plinth.api.space.Frame;
import dev.plinth.api.space.Space;
import dev.plinth.api.space.SpaceSystem;
import dev.plinth.api.testing.TestReport;
import dev.plinth.api.testing.TestSettings;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.stream.Collectors;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;

/** {@code ~system/Testing}: hears a scene's own tests, and lends them the camera. */
@Component
@ModuleName("Testing")
public final class TestingModule implements KernelModule, SpaceSystem {
    private static final int MAX_NAME_LENGTH = 1024;
    private static final int MAX_DETAIL_LENGTH = 4096;

    private final Settings settings;
    private final Screenshots screenshots;
    private final CameraQueue camera = new CameraQueue();

    @Activate
    public TestingModule(@Reference Settings settings, @Reference Services services) {
        this.settings = settings;
        this.screenshots = new Screenshots(settings, services);
    }

    @Deactivate
    void withdraw() {
        camera.close();
    }

    @Override
    public void export(Exports exports) {
        exports.rpc("plan", TestPlan.class, TestingModule::plan);
        exports.rpc("logTestResult", TestResult.class, TestingModule::logResult);
        exports.deferred(
                "setCameraTransform", SetCameraTransformTestCommand.class, this::setCamera);
        exports.deferred(
                "takeAndCompareScreenshot",
                TakeAndCompareScreenshotRequest.class,
                this::photograph);
        exports.constant(
                "TakeAndCompareScreenshotRequest_SnapshotMode",
                SnapshotMode.getDescriptor().getValues().stream()
                        .collect(
                                Collectors.toMap(
                                        mode -> mode.getName(), mode -> mode.getNumber())));
    }

    @Override
    public void update(Space space, Frame frame) {
        camera.update(space);
    }

    private static TestPlanResponse plan(Scene scene, TestPlan plan) {
        List<String> names =
                plan.getTestsList().stream().map(TestPlan.TestPlanEntry::getName).toList();
        if (names.stream().anyMatch(name -> name.length() > MAX_NAME_LENGTH)) {
            throw new Rejection(
                    "a test's name is longer than the limit of " + MAX_NAME_LENGTH + " characters");
        }
        if (!TestReport.of(scene).plan(names)) {
            throw new Rejection(
                    "the plan has more than the limit of " + TestReport.MAX_TESTS + " tests");
        }
        return TestPlanResponse.getDefaultInstance();
    }

    private static TestResultResponse logResult(Scene scene, TestResult result) {
        String error =
                result.getError().isEmpty()
                        ? "The test failed and gave no reason"
                        : shortened(result.getError());
        double seconds =
                Float.isFinite(result.getTotalTime()) ? Math.max(0, result.getTotalTime()) : 0;
        var outcome =
                result.getOk()
                        ? new TestReport.Result(result.getName(), true, "", "", seconds)
                        : new TestReport.Result(
                                result.getName(),
                                false,
                                error,
                                scene.sourceMapped(shortened(result.getStack())),
                                seconds);
        if (!TestReport.of(scene).finish(outcome)) {
            throw new Rejection(
                    "the test \""
                            + shortened(result.getName())
                            + "\" is not in the plan, or has its result already");
        }
        return TestResultResponse.getDefaultInstance();
    }

    private static String shortened(String text) {
        return text.length() <= MAX_DETAIL_LENGTH
                ? text
                : text.substring(0, MAX_DETAIL_LENGTH) + "...";
    }

    private CompletionStage<SetCameraTransformTestCommandResponse> setCamera(
            Scene scene, SetCameraTransformTestCommand command) {
        requireCameraRights(scene);
        return camera.move(scene, Poses.of(scene, command))
                .thenApply(_ -> SetCameraTransformTestCommandResponse.getDefaultInstance());
    }

    private CompletionStage<TakeAndCompareScreenshotResponse> photograph(
            Scene scene, TakeAndCompareScreenshotRequest request) {
        requireCameraRights(scene);
        if (request.getSnapshotMode() == SnapshotMode.SM_UI_ONLY) {
            throw new Rejection(
                    "SM_UI_ONLY has nothing to show, since no installed bundle draws a scene's UI");
        }
        var name = SnapshotName.of(request.getSrcStoredSnapshot());
        Size size = Screenshots.sizeOf(request);
        return camera.borrow(
                scene,
                Poses.of(scene, request),
                () -> screenshots.takeAndCompare(scene, name, size));
    }

    /**
     * A scene that someone else deployed must not seize a visitor's camera or write to their disk.
     */
    private void requireCameraRights(Scene scene) {
        if (!scene.definition().realm().preview()
                && !settings.flag(TestSettings.REMOTE_SCENES, false)) {
            throw new Rejection("a deployed scene may use the camera only under \"plinth test\"");
        }
    }
}
