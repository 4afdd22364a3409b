// No native code publishes anything, so all channels share one count of subscribers, which nothing reads.
'use strict';

module.exports = {
  getOrCreateChannelIndex: () => 0,
  linkNativeChannel() {},
  notifyChannelActive() {},
  notifyChannelInactive() {},
};
