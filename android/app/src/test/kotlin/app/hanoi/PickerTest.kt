package app.hanoi

import android.app.Activity
import android.content.Intent
import android.graphics.BitmapFactory
import app.hanoi.harness.Device
import app.hanoi.harness.Fate
import app.hanoi.harness.answer
import app.hanoi.harness.answerFolderPicker
import app.hanoi.harness.answerPicker
import app.hanoi.harness.find
import app.hanoi.harness.seek
import app.hanoi.harness.shownTexts
import app.hanoi.harness.tap
import app.hanoi.harness.unlock
import app.hanoi.harness.workspace
import org.junit.Assert.assertEquals
import org.junit.Assert.assertFalse
import org.junit.Assert.assertNotEquals
import org.junit.Assert.assertNotNull
import org.junit.Assert.assertNull
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.rules.TemporaryFolder
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import java.io.File

/** Files on their way out and in, on a phone where anything can fail. */
@RunWith(RobolectricTestRunner::class)
@Config(sdk = [26, 36])
class PickerTest {
    @get:Rule val device = Device()

    @get:Rule val folder = TemporaryFolder()

    private val file get() = File(folder.root, "chosen")

    private fun Device.askForPicture(how: String) = listOf("More options", "Picture of the board", how).forEach(::tap)

    private fun Device.inBackup(button: String) = listOf("More", "Backup", button).forEach(::tap)

    private fun assertIsTheBoard(file: File) {
        val picture = BitmapFactory.decodeFile(file.path)
        val colours = (0 until picture.height step 4).map { picture.getPixel(picture.width / 6, it) }
        assertTrue(picture.width > 600 && colours.toSet().size > 30)
    }

    @Test
    fun aSaveIsFinishedWhateverBefallsTheAppBehindThePicker() = device {
        for (each in Fate.entries) {
            fate = each
            askForPicture("Save")
            assertEquals("image/png", answerPicker(File(folder.root, "$each")).type)
            assertIsTheBoard(File(folder.root, "$each"))
            assertEquals(each == Fate.KILLED, shownTexts().any { "Your file was saved" in it })
        }
    }

    @Test
    fun aSaveThatCannotBeFinishedAfterAKillIsToldAndLeavesNoEmptyFile() = device {
        fate = Fate.KILLED
        inBackup("Save")
        File(application.cacheDir, "outgoing").deleteRecursively()
        answerPicker(file)
        find("Please save it again")
        assertFalse(file.exists())
    }

    @Test
    fun aPickerThatIsCancelledAfterAKillSaysNothingAndBlocksNothing() = device {
        fate = Fate.KILLED
        inBackup("Save")
        answer(Activity.RESULT_CANCELED)
        assertNull(session.view.alert)
        askForPicture("Save")
        answerPicker(file)
        assertIsTheBoard(file)
    }

    @Test
    fun aPickerThatWentWithItsTaskBlocksNoLaterOne() = device {
        askForPicture("Save")
        shadowOf(activity).nextStartedActivityForResult
        removeTask()
        askForPicture("Save")
        answerPicker(file)
        assertIsTheBoard(file)
    }

    @Test
    fun aFailedSaveRemovesTheNewFileButNeverAnOldOne() = device {
        drive.offline = true
        inBackup("Save")
        answerPicker(file)
        find("That did not work. The system said: There is no connection")
        assertFalse(file.exists())
        file.writeText("last year's backup")
        tap("Save")
        answerPicker(file)
        assertEquals("last year's backup", file.readText())
        assertNull(seek("The backup was saved."))
    }

    @Test
    fun anExportIsSavedWholeInANewFolderOrNotAtAll() = device {
        workspace.resolve(
            "tests/fixtures/assessment-1/sittings",
        ).copyRecursively(application.noBackupFilesDir.resolve("sittings"))
        listOf("More", "Assessment", "Results").forEach(::tap)
        unlock()
        val names = listOf("events.csv", "sittings.csv", "trials.csv")
        for (offline in listOf(false, true, false)) {
            drive.offline = offline
            tap("Save")
            assertEquals(names.takeUnless { offline }, answerFolderPicker(folder.root)?.list()?.sorted())
        }
        assertEquals(2, folder.root.list()?.size)
    }

    @Test
    fun savingOverALongerFileLeavesNoneOfIt() = device {
        file.writeText("old\n".repeat(10_000))
        inBackup("Save")
        answerPicker(file)
        assertTrue(file.readLines().last().startsWith("end "))
    }

    @Test
    fun aFileThatBreaksOffIsNotTakenForAWholeOne() = device {
        val protocol = workspace.resolve("docs/examples/protocol.csv")
        drive.breakOff(protocol, after = protocol.readText().trim().lastIndexOf('\n') + 1)
        listOf("More", "Assessment", "Import a protocol").forEach(::tap)
        answerPicker(protocol)
        find("The connection was lost")
        assertNull(seek("Participant code"))
        assertEquals(emptyList<String>(), File(application.cacheDir, "incoming").list()!!.asList())
    }

    @Test
    @Suppress("DEPRECATION")
    fun thePictureIsSharedThroughTheFileProvider() = device {
        askForPicture("Share")
        val offered = answer(Activity.RESULT_OK).getParcelableExtra<Intent>(Intent.EXTRA_INTENT)!!
        assertEquals(Intent.ACTION_SEND, offered.action)
        assertNotEquals(0, offered.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION)
        val shared = application.contentResolver.openInputStream(offered.getParcelableExtra(Intent.EXTRA_STREAM)!!)
        assertNotNull(BitmapFactory.decodeStream(shared))
    }

    @Test
    @Suppress("DEPRECATION")
    fun anEditorIsGivenTheUsersOwnCopy() = device {
        fate = Fate.KILLED
        askForPicture("Open in an editor")
        answerPicker(file)
        val offered = answer(Activity.RESULT_OK).getParcelableExtra<Intent>(Intent.EXTRA_INTENT)!!
        assertEquals(Intent.ACTION_EDIT to drive.address(file), offered.action to offered.data)
        assertNotEquals(0, offered.flags and Intent.FLAG_GRANT_WRITE_URI_PERMISSION)
        assertIsTheBoard(file)
    }
}
