package dev.plinth.renderer.window;

import static dev.plinth.renderer.gpu.GpuException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSurface.VK_COLOR_SPACE_SRGB_NONLINEAR_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceCapabilitiesKHR;
import static org.lwjgl.vulkan.KHRSurface.vkGetPhysicalDeviceSurfaceFormatsKHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_SUBOPTIMAL_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkAcquireNextImageKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkGetSwapchainImagesKHR;
import static org.lwjgl.vulkan.KHRSwapchain.vkQueuePresentKHR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import dev.plinth.api.asset.Size;
import dev.plinth.renderer.gpu.Device;
import dev.plinth.renderer.gpu.GpuException;
import dev.plinth.renderer.gpu.GpuFrame;
import dev.plinth.renderer.gpu.ImageLevel;
import dev.plinth.renderer.gpu.Lifetime;
import dev.plinth.renderer.gpu.Transfers;
import dev.plinth.renderer.gpu.Use;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.KHRSwapchain;
import org.lwjgl.vulkan.VkPresentInfoKHR;
import org.lwjgl.vulkan.VkSurfaceCapabilitiesKHR;
import org.lwjgl.vulkan.VkSurfaceFormatKHR;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** The images that a window shows in turn. They are made anew when the window changes. */
public final class Swapchain {
    /** A hidden window may never free an image, and the scenes must go on. */
    private static final long ACQUIRE_NANOS = Duration.ofMillis(100).toNanos();

    private static final List<Integer> FORMATS =
            List.of(VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_R8G8B8A8_SRGB);

    private final Device device;
    private final long surface;
    private final int format;
    private final Lifetime generation;
    private final List<Slot> slots = new ArrayList<>();
    private final int[] acquired = {0};
    private long handle;

    /** The window's size when the images were made; null if they must be made again. */
    private @Nullable Size madeFor;

    /**
     * The semaphore is the image's, as only its next acquisition shows that presenting is done with
     * it.
     */
    private record Slot(ImageLevel image, long written) {}

    public Swapchain(Lifetime lifetime, Device device, long surface) {
        this.device = device;
        this.surface = surface;
        format = chooseFormat(device, surface);
        generation = lifetime.own(new Lifetime());
    }

    /** Takes an image for a frame; false if the window has none to give for now. */
    public boolean acquire(GpuFrame frame, Size window) {
        if (!window.equals(madeFor) && !rebuild(window)) {
            return false;
        }
        int result =
                vkAcquireNextImageKHR(
                        device.handle(),
                        handle,
                        ACQUIRE_NANOS,
                        frame.imageAcquired(),
                        VK_NULL_HANDLE,
                        acquired);
        heed(result, "get an image of the window");
        return result == VK_SUCCESS || result == VK_SUBOPTIMAL_KHR;
    }

    /** Copies a picture to the acquired image, submits the frame and shows it. */
    public void present(GpuFrame frame, ImageLevel picture) {
        Slot slot = slots.get(acquired[0]);
        Transfers transfers = frame.transfers();
        transfers.discard(slot.image(), Use.PRESENTED, Use.COPY_TARGET);
        transfers.blit(picture, slot.image());
        transfers.transition(slot.image(), Use.COPY_TARGET, Use.PRESENTED);
        frame.submitForPresenting(slot.written());
        try (var stack = stackPush()) {
            var info =
                    VkPresentInfoKHR.calloc(stack)
                            .sType$Default()
                            .pWaitSemaphores(stack.longs(slot.written()))
                            .swapchainCount(1)
                            .pSwapchains(stack.longs(handle))
                            .pImageIndices(stack.ints(acquired));
            heed(vkQueuePresentKHR(device.queue(), info), "show a frame");
        }
    }

    private void heed(int result, String action) {
        if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR) {
            madeFor = null;
        } else {
            check(result, action);
        }
    }

    private boolean rebuild(Size window) {
        device.awaitIdle();
        generation.close();
        slots.clear();
        madeFor = null;
        try (var stack = stackPush()) {
            var can = VkSurfaceCapabilitiesKHR.malloc(stack);
            check(
                    vkGetPhysicalDeviceSurfaceCapabilitiesKHR(
                            device.adapter().handle(), surface, can),
                    "measure the window");
            int width =
                    Math.clamp(
                            window.width(),
                            can.minImageExtent().width(),
                            can.maxImageExtent().width());
            int height =
                    Math.clamp(
                            window.height(),
                            can.minImageExtent().height(),
                            can.maxImageExtent().height());
            if (width == 0 || height == 0) {
                return false;
            }
            int mostImages = can.maxImageCount() == 0 ? Integer.MAX_VALUE : can.maxImageCount();
            var info =
                    VkSwapchainCreateInfoKHR.calloc(stack)
                            .sType$Default()
                            .surface(surface)
                            .minImageCount(Math.clamp(3, can.minImageCount(), mostImages))
                            .imageFormat(format)
                            .imageColorSpace(VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                            .imageExtent(extent -> extent.set(width, height))
                            .imageArrayLayers(1)
                            .imageUsage(VK_IMAGE_USAGE_TRANSFER_DST_BIT)
                            .preTransform(can.currentTransform())
                            // The lowest bit is OPAQUE where that is offered, and every picture's
                            // alpha is 1.
                            .compositeAlpha(Integer.lowestOneBit(can.supportedCompositeAlpha()))
                            .presentMode(VK_PRESENT_MODE_FIFO_KHR)
                            .clipped(true);
            handle =
                    device.create(
                            generation,
                            KHRSwapchain::vkCreateSwapchainKHR,
                            info,
                            KHRSwapchain::vkDestroySwapchainKHR);
            listImages(new Size(Math.min(width, Size.MAX_SIDE), Math.min(height, Size.MAX_SIDE)));
        }
        madeFor = window;
        return true;
    }

    private void listImages(Size size) {
        int[] count = {0};
        check(
                vkGetSwapchainImagesKHR(device.handle(), handle, count, null),
                "list the window's images");
        long[] images = new long[count[0]];
        check(
                vkGetSwapchainImagesKHR(device.handle(), handle, count, images),
                "list the window's images");
        for (long image : images) {
            slots.add(
                    new Slot(
                            new ImageLevel(image, VK_IMAGE_ASPECT_COLOR_BIT, 0, size),
                            device.createSemaphore(generation)));
        }
    }

    private static int chooseFormat(Device device, long surface) {
        int[] count = {0};
        check(
                vkGetPhysicalDeviceSurfaceFormatsKHR(
                        device.adapter().handle(), surface, count, null),
                "list the window's formats");
        try (var stack = stackPush()) {
            var formats = VkSurfaceFormatKHR.malloc(count[0], stack);
            check(
                    vkGetPhysicalDeviceSurfaceFormatsKHR(
                            device.adapter().handle(), surface, count, formats),
                    "list the window's formats");
            return formats.stream()
                    .filter(offer -> offer.colorSpace() == VK_COLOR_SPACE_SRGB_NONLINEAR_KHR)
                    .map(VkSurfaceFormatKHR::format)
                    .filter(FORMATS::contains)
                    .findFirst()
                    .orElseThrow(
                            () -> new GpuException("The display offers no 24-bit sRGB format"));
        }
    }
}
