import static org.junit.Assert.*;
import static org.robolectric.Shadows.shadowOf;

import android.app.*;
import android.content.ContentProvider;
import android.content.pm.PackageManager;
import android.util.Log;
import android.view.accessibility.AccessibilityManager;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.*;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.annotation.*;
import org.robolectric.shadows.*;

/** Plays the release APK as a black box: its own dex, manifest, resources and x86_64 libraries. */
@RunWith(ApkRunner.class)
@GraphicsMode(GraphicsMode.Mode.NATIVE)
@Config(sdk = {26, 36}, qualifiers = "en-rUS-w393dp-h852dp-xhdpi", application = Application.class)
public class LaunchTest {
    /** A tab, words that it shows, and pages to open from it. */
    static final String[][] TABS = {
        {"Puzzles", "Today’s puzzle", "Journey", "Calendar", "Race", "Records"},
        {"Solve", "Shortest solution: 31 moves"},
        {"Calculator", "1,023"},
        {"Learn", "Short lessons", "The rules", "Recursion", "The map of all positions"},
        {"More", "Version, privacy", "Assessment", "Players", "Classroom", "Settings", "Backup"},
    };

    final Application app = RuntimeEnvironment.getApplication();
    final Screen screen = new Screen();

    @Test
    public void winsByDragsAndOpensEveryTab() throws Exception {
        List<Throwable> uncaught = new CopyOnWriteArrayList<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> uncaught.add(error));
        ShadowChoreographer.setPaused(true);
        ShadowChoreographer.setFrameDelay(Duration.ofMillis(16));
        shadowOf(app).grantPermissions(app.getPackageName() + ".DYNAMIC_RECEIVER_NOT_EXPORTED_PERMISSION");
        shadowOf(app.getSystemService(AccessibilityManager.class)).setEnabled(true);

        // A process that the system has started for a backup has a plain `Application` and no providers.
        var activity = launch();
        screen.keepPicture("tutorial");
        screen.tap("Skip");
        for (String move : "AC AB CB AC BA BC AC".split(" "))
            screen.drag("Peg " + move.charAt(0), "Peg " + move.charAt(1));
        screen.pass(1500);
        screen.find("7 moves, the minimum");
        screen.keepPicture("victory");
        activity.pause().stop().destroy();

        startProviders();
        activity = launch();
        visit("Review");
        for (String[] tab : TABS) {
            screen.tap(tab[0]);
            screen.find(tab[1]);
            screen.keepPicture(tab[0]);
            for (int page = 2; page < tab.length; page++) visit(tab[page]);
        }
        screen.tap("About");
        screen.find("AndroidX");
        screen.tap("Back");
        shareBackup(activity.get());
        screen.tap("Play");
        screen.tap("Play 4 disks");
        screen.find("Peg A: disks 4, 3, 2, 1");
        screen.tap("More options");
        screen.find("Picture of the board");
        activity.pause().stop().destroy();
        screen.pass(64);

        if (!uncaught.isEmpty())
            throw new AssertionError("a thread died", uncaught.getFirst());
        for (var line : ShadowLog.getLogsForTag("hanoi")) assertTrue(line.toString(), line.type < Log.WARN);
    }

    ActivityController<? extends Activity> launch() throws ClassNotFoundException {
        String name =
            app.getPackageManager().getLaunchIntentForPackage(app.getPackageName()).getComponent().getClassName();
        var activity = Robolectric.buildActivity(Class.forName(name).asSubclass(Activity.class)).setup();
        screen.pass(32);
        activity.windowFocusChanged(true);
        screen.pass(200);
        return activity;
    }

    /** Robolectric does not. */
    void startProviders() throws Exception {
        int wanted = PackageManager.GET_PROVIDERS | PackageManager.GET_META_DATA;
        for (var provider : app.getPackageManager().getPackageInfo(app.getPackageName(), wanted).providers) {
            ((ContentProvider) Class.forName(provider.name).getConstructor().newInstance()).attachInfo(app, provider);
        }
    }

    void visit(String control) throws Exception {
        screen.tap(control);
        screen.keepPicture(control);
        screen.tap("Back");
    }

    /** It takes a job on a worker thread, a file, and the FileProvider. */
    void shareBackup(Activity activity) throws InterruptedException {
        screen.tap("Backup");
        screen.tap("Share");
        for (int tries = 0; shadowOf(activity).peekNextStartedActivity() == null; tries++) {
            assertTrue("nothing was shared", tries < 600);
            Thread.sleep(50);
            screen.pass(16);
        }
        String shared = shadowOf(activity).getNextStartedActivity().getClipData().getItemAt(0).getUri().toString();
        assertTrue(shared, shared.startsWith("content://") && shared.endsWith(".txt"));
    }
}
