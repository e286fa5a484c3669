import AVFoundation
import Foundation

/// Starting a sound can take longer than a frame, so it happens off the main thread.
actor Speaker {
  private var sounds: [Data] = []
  /// A player makes one sound at a time, so a sound that is asked for again gets another.
  private var players: [[AVAudioPlayer]] = []

  func load(_ sounds: [Data]) {
    // Ambient sound mixes with music and obeys the silent switch.
    try? AVAudioSession.sharedInstance().setCategory(.ambient)
    self.sounds = sounds
    players = sounds.map { [try? AVAudioPlayer(data: $0)].compactMap { $0 } }
    for player in players.joined() { player.prepareToPlay() }
  }

  func play(_ index: Int) {
    guard players.indices.contains(index) else { return }
    if let idle = players[index].first(where: { !$0.isPlaying }) {
      idle.play()
    } else if players[index].count < 4, let another = try? AVAudioPlayer(data: sounds[index]) {
      players[index].append(another)
      another.play()
    }
  }
}
