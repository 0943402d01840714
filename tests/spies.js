// Runs before the page. It listens to what reaches the speaker and the motor.

window.spied = { vibrations: [] };
navigator.vibrate = (pattern) => window.spied.vibrations.push(pattern);

const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target, ...rest) {
  if (target instanceof AudioDestinationNode) {
    const sides = connect.call(this, this.context.createChannelSplitter(2));
    const ears = [0, 1].map((side) => connect.call(sides, new AnalyserNode(this.context, { fftSize: 32768 }), side));
    window.spied.audio = this.context;
    window.spied.heard = () => ears.map((ear) => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return [...samples];
    });
    window.spied.peak = () => Math.max(...window.spied.heard()[0].map(Math.abs));
  }
  return connect.call(this, target, ...rest);
};
