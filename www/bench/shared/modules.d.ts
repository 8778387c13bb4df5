declare module "*.csv" {
  const text: string;
  export default text;
}

declare module "plotly.js-dist-min" {
  const Plotly: {
    version: string;
    react(root: HTMLElement, data: object[], layout: object): Promise<unknown>;
  };
  export default Plotly;
}
