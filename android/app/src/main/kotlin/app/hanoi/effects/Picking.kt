package app.hanoi.effects

import android.os.Bundle
import uniffi.hanoi_core.OutgoingFile

/** What an open picker is for. It goes into the saved state, since the process may end behind the picker. */
sealed interface Picking {
    class Save(val files: List<OutgoingFile>, val folder: String, val thenEdit: Boolean) : Picking

    /** `several` is not saved: it matters only in opening the picker. */
    class Open(val limit: Long, val resume: String, val several: Boolean = false) : Picking

    fun writeTo(state: Bundle): Unit = when (this) {
        is Save -> {
            state.putStringArray(FILES, files.flatMap { listOf(it.path, it.mime) }.toTypedArray())
            state.putString(FOLDER, folder)
            state.putBoolean(THEN_EDIT, thenEdit)
        }

        is Open -> {
            state.putLong(LIMIT, limit)
            state.putString(RESUME, resume)
        }
    }

    companion object {
        private const val FILES = "picking.files"
        private const val FOLDER = "picking.folder"
        private const val THEN_EDIT = "picking.thenEdit"
        private const val LIMIT = "picking.limit"
        private const val RESUME = "picking.resume"

        fun readFrom(state: Bundle): Picking? {
            val files = state.getStringArray(FILES)?.asList()?.chunked(2) { OutgoingFile(it[0], it[1]) }
            return files?.let { Save(it, state.getString(FOLDER, ""), state.getBoolean(THEN_EDIT)) }
                ?: state.getString(RESUME)?.let { Open(state.getLong(LIMIT), it) }
        }
    }
}
