import Foundation
import HanoiCore
import HanoiModel

/// Times the core as the app calls it, through the Swift bindings: `cargo xtask bench ios`.
@main
struct Bench {
  let app: HanoiApp
  var now: UInt64 = 0

  static func main() throws {
    let home = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
    defer { try? FileManager.default.removeItem(at: home) }
    let folder = { (name: String) in home.appendingPathComponent(name).path }
    let folders = Folders(
      data: folder("data"), confidential: folder("private"), cache: folder("cache"))
    let system = SystemState(
      locales: ["en"], dark: false, reducedMotion: false, fontScale: 1, unixMs: 0,
      utcOffsetSeconds: 0, hasScreenLock: true, device: "")
    var bench = Bench(
      app: try HanoiApp(folders: folders, system: system, seed: 1, nowMs: 0))
    try bench.send(.foreground)
    try bench.game()
    try bench.pages()
  }

  mutating func game() throws {
    for _ in 1..<15 { try key("+") }
    let route = try stack()[0]
    guard case .stage(let figure, _, _) = try app.page(route: route).panes[0].body else {
      preconditionFailure("the game has no board")
    }
    for moves in [10, 30_000] {
      for _ in try movesMade()..<moves { try key("s") }
      try time("move and its page, 15 disks, from move \(moves)") {
        try $0.key("s")
        _ = try $0.app.page(route: route)
      }
      var held = HeldFrame()
      var count = 0
      // A move every twenty frames, so that a disk is always in flight.
      let advance = { (bench: inout Bench) in
        if count % 20 == 0 { try bench.key("s") }
        bench.now += 16
        count += 1
      }
      try time("frame, 15 disks, from move \(moves)", after: advance) {
        held = try $0.app.frame(figure: figure, width: 390, height: 520, held: held, nowMs: $0.now)
          .held
      }
      let made = try movesMade()
      precondition(made > moves + 400 && made < 32_767, "another game was timed")
    }
  }

  private func movesMade() throws -> Int {
    let blocks = try app.page(route: stack()[0]).panels.flatMap(\.blocks).map(\.kind)
    for case .counters(let stats, _) in blocks {
      return Int(stats[0].value.filter(\.isNumber)) ?? 0
    }
    return 0
  }

  /// Each tab's root, and each page that one of its rows leads to.
  mutating func pages() throws {
    for tab in try app.view().tabs where tab.id != .play {
      try send(.selectTab(tab: tab.id))
      for case .rows(let rows) in try timeTopPage().panels.flatMap(\.blocks).map(\.kind) {
        for action in rows.filter(\.leadsOn).compactMap(\.action) {
          try send(.control(action: action, input: .press))
          if let route = try stack().dropFirst().first {
            try timeTopPage()
            try send(.pop(route: route))
          }
          try send(.selectTab(tab: tab.id))
        }
      }
    }
  }

  @discardableResult private mutating func timeTopPage() throws -> Page {
    let route = try stack().last ?? 0
    let page = try app.page(route: route)
    try time("page, \(page.title)") { _ = try $0.app.page(route: route) }
    return page
  }

  private func stack() throws -> [UInt32] {
    let view = try app.view()
    return view.tabs.first { $0.id == view.currentTab }?.stack ?? []
  }

  private mutating func key(_ character: String) throws {
    try send(.key(character: character, command: false, shift: false))
  }

  private mutating func send(_ event: Event) throws {
    now += 500
    _ = try app.dispatch(event: event, nowMs: now)
  }

  private mutating func time(
    _ name: String, after prepare: (inout Bench) throws -> Void = { _ in },
    _ work: (inout Bench) throws -> Void
  ) throws {
    var runs: [Double] = []
    for _ in 0..<401 {
      try prepare(&self)
      runs.append(try ContinuousClock().measure { try work(&self) } / .microseconds(1))
    }
    runs.sort()
    let (median, slow) = (runs[runs.count / 2], runs[runs.count * 95 / 100])
    print(String(format: "median %7.1f µs   95%% %7.1f µs ", median, slow), name)
  }
}
