// Mounts Shlink's published web component. It calls the page's own origin, unless `?server=` names another base URL.
import * as sdk from '@shlinkio/shlink-js-sdk';
import * as transport from '@shlinkio/shlink-js-sdk/fetch';
import * as shlink from '@shlinkio/shlink-web-component';
import React from 'react';
import ReactDOM from 'react-dom/client';

const server = { baseUrl: new URL(location).searchParams.get('server') ?? location.origin, apiKey: 'any key' };
const properties = {
  apiClient: new sdk.ShlinkApiClient(new transport.FetchHttpClient(), server),
  serverVersion: '5.1.0',
};
ReactDOM.createRoot(document.body.firstElementChild).render(React.createElement(shlink.ShlinkWebComponent, properties));
