// The main thread's side of `worker_threads`, with no workers.
'use strict';

const { BroadcastChannel } = require('./internal/broadcast_channel');
const { MessageChannel, MessagePort, receiveMessageOnPort } = require('./internal/message_port');
const { refusing } = require('./internal/refusing');

module.exports = {
  BroadcastChannel,
  MessageChannel,
  MessagePort,
  isMainThread: true,
  parentPort: null,
  receiveMessageOnPort,
  threadId: 0,
  workerData: null,
  ...refusing('worker_threads', `Worker getEnvironmentData markAsUntransferable
    moveMessagePortToContext postMessageToThread setEnvironmentData`),
};
