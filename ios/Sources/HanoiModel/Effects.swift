import Foundation
import HanoiCore

extension AppModel {
  func perform(_ effect: Effect) {
    switch effect {
    case .sound(let index, let delayMs):
      after(ms: UInt64(delayMs)) { $0.device.play(sound: Int(index)) }
    case .haptic(let kind, let delayMs):
      after(ms: UInt64(delayMs)) { $0.device.play(haptic: kind) }
    case .announce:
      // `speak` joins it to the rest of the reply's news.
      break
    case .copyText(let text):
      device.copy(text)
    case .openLink(let url):
      if let url = URL(string: url) { device.open(url) }
    case .startJob:
      if let job = attempt({ try core.takeJob() }) ?? nil { start { try await self.run(job) } }
    case .handOver(let files, let how, _, let reply):
      // The picker takes several at once, and asks before it replaces any.
      start {
        let given = await self.handOver(files.map(\.url), how)
        self.send(reply, .flag(on: given))
      }
    case .picture(let file, let how, let width, let height, let scale, let marks, let text):
      start {
        let size = CGSize(width: CGFloat(width), height: CGFloat(height))
        guard let png = self.device.png(of: marks, size: size, scale: CGFloat(scale)) else {
          throw CocoaError(.fileWriteUnknown)
        }
        try await Task.detached { try write(png, to: file.url) }.value
        _ = await self.handOver([file.url], how, text: text)
      }
    case .pickFile(let several, let maxBytes, let reply, _):
      // The picker is part of this process, and ends with it.
      start {
        try await self.pick(several: several, maxBytes: Int(clamping: maxBytes), reply: reply)
      }
    case .authenticate(let reason, let reply):
      start { self.send(reply, .flag(on: await self.device.authenticate(reason: reason))) }
    }
  }

  /// Tells the user, through the core, that something could not be done.
  func report(_ error: any Error) {
    send(.effectFailed(cause: error.localizedDescription))
  }

  private func start(_ work: @escaping @MainActor () async throws -> Void) {
    Task {
      do { try await work() } catch { report(error) }
    }
  }

  private func run(_ job: HanoiJob) async throws {
    var more = true
    while more {
      more = try await Task.detached { try job.step() }.value
      send(.jobAdvanced)
    }
  }

  private func handOver(_ files: [URL], _ how: Handover, text: String = "") async -> Bool {
    if how == .print { return files.first.map(device.print) ?? false }
    if how == .share {
      return await device.share(files, text: text, confidential: view.confidential)
    }
    // The edits are in the cache until they are saved.
    if how == .edit { await device.edit(files) }
    return await device.save(files)
  }

  private func pick(several: Bool, maxBytes: Int, reply: String) async throws {
    let picked = await device.pickFiles(several: several)
    let folder = cache.appendingPathComponent("incoming")
    // One byte past the limit is enough for the core to refuse them.
    let files = try await Task.detached { try move(picked, to: folder, cutAt: maxBytes + 1) }.value
    if !files.isEmpty { send(reply, .picked(files: files)) }
  }
}

extension OutgoingFile {
  fileprivate var url: URL { URL(fileURLWithPath: path) }
}

private func makeFolder(for file: URL) throws {
  let folder = file.deletingLastPathComponent()
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
}

private func write(_ data: Data, to file: URL) throws {
  try makeFolder(for: file)
  try data.write(to: file, options: .atomic)
}

private func move(_ sources: [URL], to folder: URL, cutAt limit: Int) throws -> [PickedFile] {
  defer { for source in sources { try? FileManager.default.removeItem(at: source) } }
  var left = limit
  return try sources.map { source in
    let copy = folder.appendingPathComponent(UUID().uuidString)
    let bytes = try Data(contentsOf: source, options: .alwaysMapped).prefix(left)
    left -= bytes.count
    try write(bytes, to: copy)
    return PickedFile(path: copy.path, name: source.lastPathComponent)
  }
}
