export { type Connector, type ConnectorOptions, connectorFile, startConnector } from './connector.ts';
export { createServer, type Server } from './server.ts';
